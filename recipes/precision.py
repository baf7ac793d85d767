"""bfloat16 where the hardware has it. Elsewhere it is emulated, which is many times slower."""

import torch


def mixed_precision(device: torch.device) -> torch.autocast:
    """The context for a forward pass on this device."""
    if device.type == "cuda":
        is_native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        is_native = device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, torch.bfloat16, enabled=is_native)
