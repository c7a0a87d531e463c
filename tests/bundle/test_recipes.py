"""The recipes of docs/sandboxes.md and the CDI spec, as far as they can run without a container engine."""

import json
import os
import shutil

import jsonschema
import pytest
import referencing

from support.bundles import RIGHT_ANSWERS, assert_right, program, recipe, whole_bundle
from support.sandbox import debian, like_dockers_filter, newer_debian, sandboxed
from support.tools import CUZE, execute, needed, nvidia_files


def spec():
    return json.loads(execute(CUZE, "bundle", "--print-cdi", whole_bundle()).stdout)


def in_container(*command, mounts=(), keeps_variables=True, **variables):
    """As an engine would run it with the device that the recipe names."""
    kind, name = recipe("Podman and Docker").partition("--device ")[2].split()[0].split("=")
    document = spec()
    assert document["kind"] == kind
    (edits,) = [device["containerEdits"] for device in document["devices"] if device["name"] == name]
    assert set(edits) == {"env", "mounts"} and all({"ro", "bind"} <= set(each["options"]) for each in edits["mounts"])
    binds = [word for each in edits["mounts"] for word in ("--ro-bind", each["hostPath"], each["containerPath"])]
    variables |= dict(each.split("=", 1) for each in edits["env"] if keeps_variables)
    return sandboxed([*newer_debian(), *mounts, *binds], *command, rules=like_dockers_filter(), **variables)


def test_the_spec_follows_cdis_schema():
    (folder,) = debian("containers").glob("usr/share/gocode/src/*/container-device-interface/schema")
    schema, definitions = (json.loads((folder / name).read_text()) for name in ("schema.json", "defs.json"))
    resource = referencing.jsonschema.DRAFT7.create_resource(definitions)
    validator = jsonschema.Draft7Validator(schema, registry=referencing.Registry().with_resource("defs.json", resource))
    document = spec()
    validator.validate(document)
    del document["devices"][0]["containerEdits"]["mounts"][0]["hostPath"]
    assert not validator.is_valid(document)


def test_the_bundles_own_spec_differs_only_by_the_move():
    written = (whole_bundle() / "cdi.json").read_text()
    assert json.loads(written.replace("/new whole", "/whole")) == spec()


@pytest.mark.parametrize("name", RIGHT_ANSWERS)
def test_the_spec_gives_an_image_a_gpu_and_wins_over_its_cublas(name):
    (nvidias,) = nvidia_files(13, "lib")
    mounts = ["--ro-bind", program(name), "/app", "--ro-bind", nvidias, "/usr/local/cuda/lib64"]
    assert_right(in_container("/app", mounts=mounts, LD_LIBRARY_PATH="/usr/local/cuda/lib64"), name)


def test_the_specs_commands_work_and_so_does_a_program_without_its_variables():
    assert "cuze cpu" in in_container("nvidia-smi", PATH="/usr/bin").stdout
    mounts = ["--ro-bind", program("demo"), "/app"]
    assert_right(in_container("cuze", "run", "/app", mounts=mounts, PATH="/usr/bin"), "demo")
    assert_right(in_container("/app", mounts=mounts, keeps_variables=False), "demo")


def test_the_recipe_for_bubblewrap(tmp_path):
    needed("bwrap", "bubblewrap")
    shutil.copy(program("demo"), tmp_path / "app")
    variables = os.environ | {"PATH": f"{CUZE.parent}:{os.environ['PATH']}"}
    assert_right(execute("sh", "-ec", recipe("bubblewrap"), cwd=tmp_path, env=variables), "demo")


def test_the_dockerfile():
    context = {"cuze": whole_bundle(), "app": program("cublas")}
    base, *copies, entry_point = [line.split(" ", 1) for line in recipe("A Dockerfile").splitlines()]
    assert [base[0], *{each[0] for each in copies}, entry_point[0]] == ["FROM", "COPY", "ENTRYPOINT"]
    pairs = [rest.split() for _, rest in copies]
    mounts = [word for source, target in pairs for word in ("--ro-bind", context[source], target)]
    assert_right(sandboxed([*newer_debian(), *mounts], *json.loads(entry_point[1])), "cublas")
