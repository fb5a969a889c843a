"""A meson project that has no velo fetches it from a git repository, and builds it inside."""

import json
import re
import shutil

from outside import QUICK, OutsideTest, main, needed_libraries, needs, run, snapshot, stb_folder


@needs("git", "readelf")
class Subproject(OutsideTest):
    def introspect(self, what):
        return json.loads(run("meson", "introspect", "build", what, cwd=self.folder))

    def test_a_subproject_gives_both_libraries_and_nothing_else(self):
        repository = snapshot(self.scratch / "velo")
        wrap = self.folder / "subprojects/velo.wrap"
        wrap.write_text(wrap.read_text().replace("file:///path/to/velo", repository.as_uri()))
        run("meson", "subprojects", "download", cwd=self.folder)
        shutil.rmtree(repository)

        # Neither a velo nor an stb that this machine has installed may make a difference.
        velo = self.folder / "subprojects/velo"
        stb = re.search(r"directory = (.*)", (velo / "subprojects/stb.wrap").read_text())[1]
        shutil.copytree(velo / "subprojects/packagefiles/stb", velo / "subprojects" / stb)
        for header in stb_folder().glob("stb_*.h"):
            shutil.copy(header, velo / "subprojects" / stb)
        options = "--wrap-mode=nodownload", "--force-fallback-for=velo,stb"
        run("meson", "setup", "build", QUICK, *options, cwd=self.folder)

        targets = self.introspect("--targets")
        velos = [target for target in targets if target["subproject"] == "velo"]
        self.assertEqual({target["type"] for target in velos}, {"static library"})
        for target in velos:
            self.assertIn("/subprojects/velo/lib/", target["defined_in"])
        self.assertEqual(self.introspect("--tests"), [])
        self.assertEqual(self.introspect("--installed"), {})

        run("ninja", "-C", "build", cwd=self.folder)
        self.assert_draws("build/draw")
        self.assert_finds_no_display("build/show")
        self.assertNotRegex(" ".join(needed_libraries(self.folder / "build/draw")), "velo|SDL")


if __name__ == "__main__":
    main()
