"""How the head that names each pixel's surface is trained."""
