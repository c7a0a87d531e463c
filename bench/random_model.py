"""Writes a few layers of a Llama with random weights and no tokenizer: random_model.py OUTPUT.

Its rows are as long as those of a model with a billion weights. Q4_K needs a multiple of 256, which SmolLM2's are not.
"""

from __future__ import annotations

import sys

import gguf
import numpy as np

_LAYERS, _WIDTH, _HIDDEN, _WORDS = 3, 2048, 5632, 8192
_HEADS, _KEY_HEADS = 32, 4
_KEYS = _WIDTH // _HEADS * _KEY_HEADS
_OF_A_LAYER = {
    **dict.fromkeys(("attn_norm", "ffn_norm"), (_WIDTH,)),
    **dict.fromkeys(("attn_q", "attn_output"), (_WIDTH, _WIDTH)),
    **dict.fromkeys(("attn_k", "attn_v"), (_KEYS, _WIDTH)),
    **dict.fromkeys(("ffn_gate", "ffn_up"), (_HIDDEN, _WIDTH)),
    "ffn_down": (_WIDTH, _HIDDEN),
}


def main(output: str) -> None:
    writer, rng = gguf.GGUFWriter(output, "llama"), np.random.default_rng(0)
    writer.add_block_count(_LAYERS)
    writer.add_context_length(2048)
    writer.add_embedding_length(_WIDTH)
    writer.add_feed_forward_length(_HIDDEN)
    writer.add_head_count(_HEADS)
    writer.add_head_count_kv(_KEY_HEADS)
    writer.add_layer_norm_rms_eps(1e-5)
    writer.add_vocab_size(_WORDS)
    writer.add_tokenizer_model("no_vocab")
    shapes = {"token_embd": (_WORDS, _WIDTH), "output_norm": (_WIDTH,)}
    shapes |= {f"blk.{layer}.{name}": shape for layer in range(_LAYERS) for name, shape in _OF_A_LAYER.items()}
    for name, shape in shapes.items():
        weights = rng.standard_normal(shape, np.float32) / 50
        writer.add_tensor(f"{name}.weight", weights.astype(np.float16) if len(shape) == 2 else 1 + weights)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
