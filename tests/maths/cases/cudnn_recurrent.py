"""cuDNN's recurrent networks."""

import ctypes

import numpy as np

from maths.dnn import TYPES, Tensor, handle_of, ints, new, size_from
from maths.harness import case
from maths.recurrent import BIASES, CELLS, INFERENCE, LAYOUTS, SET, Design, Network, Sequences, dropout_of

# NVIDIA's rounds the states at each step.
TOLERANCES = {"half": 6e-3, "bfloat16": 5e-2}
RESULTS = ("y", "hy", "cy", "dx", "dhx", "dcx", "d_weights")


def keep(gpu, network, names=RESULTS, type="float"):
    for name in names:
        if result := getattr(network, name):
            gpu.keep(name, result.get(), TOLERANCES.get(type))


def train(gpu, design, *arguments, **options):
    network = Network(gpu, design, *arguments, **options)
    if not network.train():
        keep(gpu, network, type=design.type)


def keep_places(gpu, design):
    handle, descriptor = handle_of(gpu), design.describe(gpu)
    size = size_from(gpu, "cudnnGetRNNWeightSpaceSize", handle, descriptor)
    space, places = gpu.upload(np.zeros(size, "u1")), []
    descriptors, addresses = [new(gpu, "Tensor"), new(gpu, "Tensor")], np.zeros(2, np.int64)
    for layer, part in np.ndindex(design.layers * design.directions, 10):
        results = descriptors[0], addresses[:1], descriptors[1], addresses[1:]
        status = gpu.status("cudnnGetRNNWeightParams", handle, descriptor, layer, size, space, part, *results)
        for tensor, address in zip(descriptors, addresses.tolist()):
            row = np.zeros(10, np.int32)
            row[0] = status
            if not status:
                row[1] = address - space.address if address else -1
                row[2] = gpu.status("cudnnGetTensorNdDescriptor", tensor, 3, ints(0), row[3:], row[4:], row[7:])
            places.append(row)
    gpu.keep("size", size)
    gpu.keep("places", places)


@case(cell=CELLS, bias=BIASES, skips_input=(False, True))
def weight_space(gpu, cell, bias, skips_input):
    inputs = 5 if skips_input else 3
    keep_places(gpu, Design(cell, "float", bias, 2, 2, inputs, 5, skips_input=skips_input))


@case(type=("half", "double", "bfloat16"), projected=(5, 3), directions=(1, 2))
def weight_space_of_odd_sizes(gpu, type, projected, directions):
    keep_places(gpu, Design("lstm", type, "both", directions, 3, 7, 5, projected))


@case(cell=CELLS, type=("float", "double", "half", "bfloat16"), directions=(1, 2))
def passes(gpu, cell, type, directions):
    train(gpu, Design(cell, type, directions=directions, layers=2, inputs=2, hidden=3))


@case(cell=CELLS, bias=BIASES, skips_input=(False, True))
def biases_and_inputs(gpu, cell, bias, skips_input):
    train(gpu, Design(cell, bias=bias, inputs=3, hidden=3, layers=1 + skips_input, skips_input=skips_input))


@case(cell=("gru", "lstm"))
def skipped_input_in_both_directions(gpu, cell):
    train(gpu, Design(cell, directions=2, inputs=3, hidden=3, skips_input=True))


@case(type=("float", "half"), directions=(1, 2), layout=("by_step", "packed"))
def projections(gpu, type, directions, layout):
    train(gpu, Design("lstm", type, directions=directions, layers=2, projected=2), (4, 2, 1), layout, fill=0)


@case(cell=("tanh", "lstm", "gru"), layout=LAYOUTS, fill=(None, 2.5))
def lengths(gpu, cell, layout, fill):
    lengths = (4, 2, 2, 1) if layout == "packed" else (2, 4, 1, 2)
    train(gpu, Design(cell, directions=2, inputs=2, hidden=2), lengths, layout, fill=fill)


@case(layout=LAYOUTS, lengths=((3, 2, 0), (2, 2, 2)), directions=(1, 2))
def no_sequence_fills_the_steps(gpu, layout, lengths, directions):
    train(gpu, Design(directions=directions, inputs=2, hidden=2), lengths, layout, steps=4, fill=-3)


@case(layout=LAYOUTS, fill=(None, 2))
def an_empty_sequence(gpu, layout, fill):
    train(gpu, Design(layers=2, inputs=2, hidden=2), (2, 1, 0), layout, fill=fill)


@case()
def skipped_input_of_another_size(gpu):
    Network(gpu, Design(skips_input=True)).forward()


@case(type=("half", "double"))
def fills_have_the_type_of_the_data(gpu, type):
    train(gpu, Design("gru", type, hidden=2), (1, 3), "by_sample", fill=1.5)


@case(layout=LAYOUTS, lengths=((3, 3), (3, 1)))
def without_the_flag_for_padding(gpu, layout, lengths):
    train(gpu, Design("tanh", flags=0), lengths, layout, fill=2)


@case(given=(None, (3, 3)))
def lengths_on_the_device_are_not_used(gpu, given):
    network = Network(gpu, Design("gru", hidden=2), (3, 1), fill=0)
    network.lengths = given and gpu.upload(ints(given))
    network.train()
    keep(gpu, network)


@case(cell=("lstm", "gru"), absent=("hx cx", "hy cy", "dhy dcy", "dhx dcx", "hx cy dhy dcx"))
def states_may_be_left_out(gpu, cell, absent):
    network = Network(gpu, Design(cell, hidden=2), (3, 2), "packed")
    vars(network).update(dict.fromkeys(absent.split()))
    network.train()
    keep(gpu, network)


@case(cell=CELLS)
def inference(gpu, cell):
    network = Network(gpu, Design(cell, directions=2, layers=3), (5, 1, 3), "by_sample", fill=0, dropout=0.5)
    network.forward(INFERENCE)
    keep(gpu, network, RESULTS[:3])


@case(cell=CELLS)
def nan_in_the_input(gpu, cell):
    network = Network(gpu, Design(cell, hidden=2))
    values = network.x.get()
    values[1, 0, 1] = np.nan
    network.x.data = Tensor(gpu, "float", values.shape, values=values).data
    network.train()
    keep(gpu, network)


@case(layers=(1, 2))
def everything_dropped_between_layers(gpu, layers):
    train(gpu, Design("gru", layers=layers, hidden=2), dropout=1)


@case(algorithm=(1, 3))
def persistent_algorithms(gpu, algorithm):
    train(gpu, Design(algorithm=algorithm, flags=0), layout="packed")


@case(cell=("lstm", "gru"), projected=(None, 2), bounds=((-0.25, 0.125), (0.1, 0.1)))
def clipping(gpu, cell, projected, bounds):
    network = Network(gpu, Design(cell, hidden=3, projected=projected if cell == "lstm" else None))
    gpu.call("cudnnRNNSetClip_v9", network.descriptor, 1, *map(ctypes.c_double, bounds))
    network.train()
    keep(gpu, network)


@case(propagates=(0, 1))
def clipping_of_nan(gpu, propagates):
    network = Network(gpu, Design(hidden=2))
    network.cx = Tensor(gpu, "float", network.cx.shape, values=[[[np.nan, 0.5], [0.1, -1]]])
    gpu.call("cudnnRNNSetClip_v8", network.descriptor, 1, propagates, ctypes.c_double(-0.5), ctypes.c_double(0.25))
    network.forward()
    keep(gpu, network, RESULTS[:3])


@case()
def gradients_of_weights_are_only_added(gpu):
    network = Network(gpu, Design(hidden=2))
    network.forward()
    network.backward_data()
    network.backward_weights(SET)
    keep(gpu, network, ["d_weights"])


@case()
def descriptors_are_read_back(gpu):
    handle = handle_of(gpu)
    dropout = dropout_of(gpu, handle, 0.25)
    descriptor = Design("lstm", "half", "input", 2, 3, 7, 6, 5).describe(gpu, dropout)
    fields, given = np.zeros(13, np.int32), np.zeros(1, np.uint64)
    gpu.call("cudnnGetRNNDescriptor_v8", descriptor, *(fields[i:] for i in range(12)), given, fields[12:])
    gpu.keep("fields", fields)
    gpu.keep("has the dropout", int(given[0] == dropout))
    gpu.call("cudnnGetRNNDescriptor_v8", descriptor, *[None] * 14)
    gpu.call("cudnnBuildRNNDynamic", handle, descriptor, 4)

    modes, bounds = ints([9, 9]), np.ones(2)
    for clip in (None, (1, 0, -2.0, 3.0), (1, 1, 2.0, 1.0), (2, 0, 0.0, 1.0), (0, 1, -1.0, 1.0)):
        if clip:
            gpu.call("cudnnRNNSetClip_v8", descriptor, *clip[:2], *map(ctypes.c_double, clip[2:]))
        gpu.call("cudnnRNNGetClip_v8", descriptor, modes, modes[1:], bounds, bounds[1:])
        gpu.keep("clip", [*modes, *bounds])
    gpu.call("cudnnRNNSetClip_v9", descriptor, 1, ctypes.c_double(-4), ctypes.c_double(5))
    gpu.call("cudnnRNNGetClip_v9", descriptor, modes, bounds, bounds[1:])
    gpu.call("cudnnRNNGetClip_v8", descriptor, None, modes[1:], None, None)
    gpu.keep("clip", [*modes, *bounds])


@case(fill=(None, 1.5), room=(0, 2, 3, 5))
def sequences_are_read_back(gpu, fill, room):
    sequences = Sequences(gpu, "half", "by_sample", (2, 4, 1), 3, 6, fill)
    fields, lengths, given = np.zeros(5, np.int32), ints([9] * 6), np.full(4, 7, "f2")
    places = (fields[i:] for i in range(5))
    if not gpu.call("cudnnGetRNNDataDescriptor", sequences.descriptor, *places, room, lengths if room else None, given):
        gpu.keep("fields", [*fields, *lengths, *given])


BAD_DESIGNS = {
    "cell": Design(cell="other"),
    "bias": Design(bias="other"),
    "directions": Design(directions=3),
    "algorithm": Design(algorithm=7),
    "no_layers": Design(layers=0),
    "no_inputs": Design(inputs=0),
    "no_hidden": Design(hidden=0),
    "no_projection": Design(projected=0),
    "wide_projection": Design(projected=5),
    "projected_gru": Design("gru", projected=2),
    "skipping_other_size": Design(skips_input=True),
    "integers": Design(type="int8"),
    "float_in_double": Design(precision="double"),
    "float_in_half": Design(precision="half"),
    "double_in_float": Design(type="double", precision="float"),
    "half_in_half": Design(type="half", precision="half"),
    "bfloat16_in_bfloat16": Design(type="bfloat16", precision="bfloat16"),
    "flags": Design(flags=6),
}


@case(fault=BAD_DESIGNS)
def unusual_design(gpu, fault):
    if descriptor := BAD_DESIGNS[fault].describe(gpu):
        size_from(gpu, "cudnnGetRNNWeightSpaceSize", handle_of(gpu), descriptor)


BAD_SEQUENCES = {
    "layout": ("float", 3, 3, 2, 1, [3, 3]),
    "type": ("int32", 0, 3, 2, 1, [3, 3]),
    "no_steps": ("float", 0, 0, 2, 1, [0, 0]),
    "no_batch": ("float", 0, 3, 0, 1, [3]),
    "no_width": ("float", 0, 3, 2, 0, [3, 3]),
    "too_long": ("float", 0, 3, 2, 1, [4, 3]),
    "negative": ("float", 0, 3, 2, 1, [3, -1]),
    "all_empty": ("float", 0, 3, 2, 1, [0, 0]),
    "unsorted": ("float", 1, 3, 2, 1, [2, 3]),
    "no_lengths": ("float", 0, 3, 2, 1, None),
}


@case(fault=BAD_SEQUENCES)
def bad_sequences(gpu, fault):
    type, *sizes, lengths = BAD_SEQUENCES[fault]
    gpu.call("cudnnSetRNNDataDescriptor", new(gpu, "RNNData"), TYPES[type][0], *sizes, lengths and ints(lengths), None)


BAD_OPERANDS = {
    "x_width": lambda gpu, net: {"x": Sequences(gpu, "float", "by_step", (3, 3), 9)},
    "x_type": lambda gpu, net: {"x": Sequences(gpu, "double", "by_step", (3, 3), 3)},
    "y_width": lambda gpu, net: {"y": Sequences(gpu, "float", "by_step", (3, 3), 9)},
    "y_layout": lambda gpu, net: {"y": Sequences(gpu, "float", "by_sample", (3, 3), 4)},
    "y_lengths": lambda gpu, net: {"y": Sequences(gpu, "float", "by_step", (3, 2), 4)},
    "h_shape": lambda gpu, net: {"h": Tensor(gpu, "float", (1, 2, 3)).descriptor()},
    "h_axes": lambda gpu, net: {"h": Tensor(gpu, "float", (1, 2, 4, 1)).descriptor()},
    "h_type": lambda gpu, net: {"h": Tensor(gpu, "half", (1, 2, 4)).descriptor()},
    "h_padded": lambda gpu, net: {"h": Tensor(gpu, "float", (1, 2, 4), "padded").descriptor()},
    "c_shape": lambda gpu, net: {"c": Tensor(gpu, "float", (1, 1, 4)).descriptor()},
    "no_h": lambda gpu, net: {"h": None},
    "no_c": lambda gpu, net: {"c": None},
    "no_c_at_all": lambda gpu, net: dict.fromkeys(("c", "cx", "cy", "dcx", "dcy")),
    "no_h_at_all": lambda gpu, net: dict.fromkeys(("h", "hx", "hy", "dhx", "dhy")),
    "few_weights": lambda gpu, net: {"weight_size": net.weight_size - 4},
    "many_weights": lambda gpu, net: {"weight_size": net.weight_size + 4},
    "small_reserve": lambda gpu, net: {"reserve": (8, net.reserve[1])},
    "no_reserve": lambda gpu, net: {"reserve": (net.reserve[0], None)},
}


@case(fault=BAD_OPERANDS)
def unusual_operands(gpu, fault):
    network = Network(gpu, Design())
    vars(network).update(BAD_OPERANDS[fault](gpu, network))
    network.train()


@case()
def other_cells_need_no_descriptor_for_c(gpu):
    network = Network(gpu, Design("gru", hidden=2))
    network.c = None
    network.train()
    keep(gpu, network)


@case()
def bad_modes_and_layers(gpu):
    network = Network(gpu, Design())
    network.forward(2)
    network.backward_weights(2)
    first, address, size = (network.handle, network.descriptor), np.zeros(1, np.uint64), network.weight_size
    results = new(gpu, "Tensor"), address, new(gpu, "Tensor"), address
    for layer, room, part in ((1, size, 0), (-1, size, 0), (0, size, -1), (0, 4, 7)):
        gpu.call("cudnnGetRNNWeightParams", *first, layer, room, network.weights.data, part, *results)
    gpu.call("cudnnGetRNNWeightParams", *first, 0, size, network.weights.data, 1, None, None, None, None)
    gpu.call("cudnnGetRNNWeightParams", *first, 0, size, None, 1, *results)
    gpu.call("cudnnGetRNNTempSpaceSizes", *first, INFERENCE, network.x.descriptor, address, None)
    gpu.call("cudnnGetRNNTempSpaceSizes", *first, INFERENCE, network.x.descriptor, None, address)
    gpu.keep("reserve for inference", address)
