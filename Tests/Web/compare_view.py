"""Usage: compare_view.py FOLDER. Holds <my-view> in its view.js, at a roll of 0.8, to its view.png."""

import shutil
import sys

from PIL import Image
from support import WebTest, rms

test = WebTest()
test.setUp()
shutil.copy(sys.argv[1] + "/view.js", test.folder)
test.open("view.js")
with Image.open(sys.argv[1] + "/view.png") as expected:
    test.assertLess(rms(test.shown("my-view", expected.size, (0.8, 0)), expected), 3)
test.tearDown()
test.doCleanups()
