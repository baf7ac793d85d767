"""Import this to undo Ultralytics' patch of Pillow, which spreads to the whole process.

On any file that is not a picture, the patch tries to install a package and raises ImportError.
"""

from PIL import Image
from ultralytics.utils import patches

Image.open = patches._image_open
