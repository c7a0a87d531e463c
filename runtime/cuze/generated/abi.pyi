class _Layout:
    SIZE: int
    FORMAT: str
    FIELDS: tuple[str, ...]
    def __getattr__(self, field: str) -> int: ...

Arrival: _Layout
AssertionRecord: _Layout
Block: _Layout
Form: _Layout
GridRequest: _Layout
HeapBlock: _Layout
HeapHeader: _Layout
HeldSum: _Layout
ImageHeader: _Layout
LaunchHeader: _Layout
LaunchRecord: _Layout
LogEntry: _Layout
MemoryRequest: _Layout
RecordHeader: _Layout
Service: _Layout
StepFunction: _Layout
TensorMap: _Layout
Texture: _Layout
TextureLevel: _Layout
Tuned: _Layout
Warp: _Layout
Watch: _Layout
Window: _Layout
ENTRY: str
SERVICES: dict[str, tuple[str, dict[str, str]]]

def __getattr__(name: str) -> int: ...
