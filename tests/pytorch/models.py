"""Two of Hugging Face's models with a batch for each, and a training loop as users write it."""

import torch
from transformers import AutoModelForCausalLM, AutoModelForImageClassification, AutoTokenizer

LANGUAGE, VISION = "distilbert/distilgpt2", "microsoft/resnet-18"
TEXT = (
    "The planets of the solar system, in order of their distance from the Sun, are Mercury, Venus, Earth, Mars, "
    "Jupiter, Saturn, Uranus and Neptune. The first four are small and rocky, and the other four are giants. "
)


def tokens(count, length):
    ids = AutoTokenizer.from_pretrained(LANGUAGE)(TEXT).input_ids
    return torch.tensor((ids * count * length)[: count * length]).view(count, length)


def images(count, size):
    """Patches of colour, each image with its own."""
    patches = torch.randn(count, 3, 9, 9, generator=torch.Generator().manual_seed(0))
    return torch.nn.functional.interpolate(patches, size, mode="bicubic")


def language_model(count, length):
    """Without dropout, whose random numbers differ between the back ends."""
    model = AutoModelForCausalLM.from_pretrained(LANGUAGE, resid_pdrop=0.0, embd_pdrop=0.0, attn_pdrop=0.0)
    batch = tokens(count, length)
    return model, {"input_ids": batch, "labels": batch}


def vision_model(count, size):
    model = AutoModelForImageClassification.from_pretrained(VISION)
    return model, {"pixel_values": images(count, size), "labels": torch.arange(count) * 97}


class Training:
    def __init__(self, model, batch, device, optimizer=torch.optim.AdamW, rate=2e-5, autocast=None, compiles=False):
        self.model = model.to(device).train()
        self._forward = torch.compile(model) if compiles else model
        self._batch = {name: tensor.to(device) for name, tensor in batch.items()}
        self._optimizer = optimizer(model.parameters(), lr=rate)
        self._autocast = torch.autocast(device, autocast, enabled=bool(autocast))
        self._scaler = torch.amp.GradScaler(device, init_scale=64, enabled=autocast == torch.float16)

    def step(self):
        self._optimizer.zero_grad()
        with self._autocast:
            loss = self._forward(**self._batch).loss
        self._scaler.scale(loss).backward()
        self._scaler.step(self._optimizer)
        self._scaler.update()
        return loss.item()
