# Only convolutions and ReLU: SiLU, attention and channel splits are slow in INT8.
nc: 4
reg_max: 1
activation: torch.nn.ReLU()
backbone:
  - [-1, 1, FruitNetBackbone, []]
  - [0, 1, Index, [64, 1]]  # stride 8
  - [0, 1, Index, [96, 2]]  # stride 16
  - [0, 1, Index, [128, 3]]  # stride 32
head:
  - [-1, 1, Conv, [96, 3, 1]]
  - [-1, 1, nn.Upsample, [None, 2, "nearest"]]
  - [[-1, 2], 1, Concat, [1]]
  - [-1, 1, Conv, [96, 1, 1]]
  - [-1, 1, Conv, [96, 3, 1]]
  - [-1, 1, Conv, [64, 1, 1]]
  - [-1, 1, nn.Upsample, [None, 2, "nearest"]]
  - [[-1, 1], 1, Concat, [1]]
  - [-1, 1, Conv, [64, 1, 1]]
  - [[12, 8, 4], 1, Detect, [nc]]
