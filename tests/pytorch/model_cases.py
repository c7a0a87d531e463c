"""Hugging Face's models give on "cuda" what they give on "cpu"."""

from functools import cache

import pytest
import torch
from models import LANGUAGE, Training, language_model, tokens, vision_model
from transformers import AutoModelForCausalLM

_STEPS = 5
#: With a quick batch, an optimiser and its rate. With SGD, ResNet's losses in float32 and float64 part within five steps.
_MODELS = {
    "distilgpt2": (language_model, (2, 24), torch.optim.SGD, 2e-3),
    "resnet": (vision_model, (4, 96), torch.optim.AdamW, 1e-5),
}
#: How far a loss may be from the CPU's in float32, as a fraction of the first.
_MODES = {
    "plain": ({}, 1e-3),
    "float16": ({"autocast": torch.float16}, 0.01),
    "bfloat16": ({"autocast": torch.bfloat16}, 0.04),
    "compiled": ({"compiles": True}, 1e-3),
}


def test_the_device_is_ours():
    assert "cuze" in torch.cuda.get_device_name()


def test_distilgpt2_generates_the_same_tokens():
    model, prompt = AutoModelForCausalLM.from_pretrained(LANGUAGE), tokens(1, 18)
    options = {"max_new_tokens": 12, "do_sample": False, "pad_token_id": 0}
    expected = model.generate(prompt, **options)
    generated = model.cuda().generate(prompt.cuda(), **options)
    assert generated.is_cuda and generated.shape == (1, 30) and generated.tolist() == expected.tolist()


@torch.no_grad()
def test_resnet_gives_the_same_top_five():
    model, batch = vision_model(2, 224)
    expected = model(batch["pixel_values"]).logits
    logits = model.cuda()(batch["pixel_values"].cuda()).logits
    assert logits.is_cuda and logits.topk(5).indices.tolist() == expected.topk(5).indices.tolist()
    torch.testing.assert_close(logits.cpu(), expected, atol=1e-3, rtol=0)


@cache
def _losses(name, device, mode):
    load, sizes, optimizer, rate = _MODELS[name]
    training = Training(*load(*sizes), device, optimizer, rate, **_MODES[mode][0])
    losses = [training.step() for _ in range(_STEPS)]
    assert {parameter.grad.device.type for parameter in training.model.parameters()} == {device}
    return losses


@pytest.mark.parametrize("mode", _MODES)
@pytest.mark.parametrize("name", _MODELS)
def test_training_follows_the_cpus_losses(name, mode):
    torch._dynamo.utils.counters.clear()
    expected, losses = _losses(name, "cpu", "plain"), _losses(name, "cuda", mode)
    tolerance = _MODES[mode][1] * expected[0]
    print(expected, losses)
    assert expected[-1] < expected[0] - 5 * tolerance and losses == pytest.approx(expected, abs=tolerance)
    assert bool(torch._dynamo.utils.counters["stats"]["unique_graphs"]) == (mode == "compiled")
