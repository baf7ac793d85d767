"""Labelled photos in YOLO, Pascal VOC or COCO form. Needs no torch."""
