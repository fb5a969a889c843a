# velo as others get it: installed, as a subproject, and from the release archive.
