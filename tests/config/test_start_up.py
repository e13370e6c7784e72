import subprocess
import sys

HEAVY = {"cv2", "jwt", "numpy", "onnxruntime", "openai", "openpyxl", "requests", "scipy", "sklearn", "sympy"}


def test_a_command_starts_without_the_heavy_libraries(tmp_path, monkeypatch):
    monkeypatch.setenv("STEPMARK_HOME", str(tmp_path))
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "config.settings")
    program = "import sys, django; django.setup(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert HEAVY.intersection(loaded.split()) == set()
