"""Inspect: outline, ripeness and occlusion from each fruit's patch."""
