"""Downloads a small model of the Llama architecture, and writes it as GGUF with F16 weights: model.py OUTPUT."""

import json
import sys
from pathlib import Path

import gguf
import numpy as np
from huggingface_hub import hf_hub_download

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def downloaded(name):
    return Path(hf_hub_download(MODEL, name)).read_bytes()


def tensors_in(safetensors):
    """The file is the size of an index, the index in JSON, and the data."""
    start = 8 + int.from_bytes(safetensors[:8], "little")
    index = json.loads(safetensors[8:start])
    index.pop("__metadata__", None)
    for name, entry in index.items():
        assert entry["dtype"] == "BF16"
        first, end = entry["data_offsets"]
        upper_halves = np.frombuffer(safetensors[start + first : start + end], np.uint16)
        yield name, (upper_halves.astype(np.uint32) << 16).view(np.float32).reshape(entry["shape"])


def with_halves_interleaved(weights, head_size):
    """The rotary embedding pairs the two halves of a head in the original, and neighbours in GGUF."""
    return weights.reshape(-1, 2, head_size // 2, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


def add_shape(writer, config):
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def add_tokenizer(writer, config):
    tokenizer = json.loads(downloaded("tokenizer.json"))
    numbers = tokenizer["model"]["vocab"]
    tokens = sorted(numbers, key=numbers.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if each in special else gguf.TokenType.NORMAL for each in tokens])
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])


def add_weights(writer, config):
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, weights in tensors_in(downloaded("model.safetensors")):
        if name.endswith(("q_proj.weight", "k_proj.weight")):
            weights = with_halves_interleaved(weights, config["hidden_size"] // config["num_attention_heads"])
        stored = weights.astype(np.float16) if weights.ndim == 2 else weights
        writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), stored)


def main(output):
    config, writer = json.loads(downloaded("config.json")), gguf.GGUFWriter(output, "llama")
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_F16)
    for add in (add_shape, add_tokenizer, add_weights):
        add(writer, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
