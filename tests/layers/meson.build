# That includes run one way, from each layer to those before it.
