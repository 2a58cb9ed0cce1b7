"""Uses libhetman through ctypes: python3 referee.py river-crossing"""

import json
import sys
from ctypes import CDLL, byref, c_bool, c_char_p, c_int, c_size_t, c_uint32, c_uint64, c_void_p, string_at
from typing import Any

HM_JSON = 1

# What is ours to free is a c_void_p, since ctypes would copy a c_char_p and lose its address.
SIGNATURES: dict[str, tuple[Any, ...]] = {
    "hm_scenario_load": (c_void_p, c_char_p, c_void_p, c_void_p),
    "hm_scenario_free": (None, c_void_p),
    "hm_ask_json": (c_void_p, c_char_p, c_size_t, c_void_p),
    "hm_battle_new": (c_void_p, c_void_p, c_uint64, c_uint32),
    "hm_battle_play": (c_bool, c_void_p, c_void_p),
    "hm_battle_report": (c_void_p, c_void_p, c_char_p, c_int, c_void_p),
    "hm_battle_free": (None, c_void_p),
    "hm_error_message": (c_char_p, c_void_p),
    "hm_error_free": (None, c_void_p),
    "hm_free": (None, c_void_p),
}

hetman = CDLL("libhetman.so.0")
for name, (result, *parameters) in SIGNATURES.items():
    getattr(hetman, name).restype = result
    getattr(hetman, name).argtypes = parameters


def checked(function: Any, *arguments: Any) -> Any:
    """Calls a function whose last parameter is an hm_error **."""
    error = c_void_p()
    if returned := function(*arguments, byref(error)):
        return returned
    message = hetman.hm_error_message(error).decode()
    hetman.hm_error_free(error)
    sys.exit(message)


def take_json(text: int) -> Any:
    value = json.loads(string_at(text))
    hetman.hm_free(text)
    return value


path = sys.argv[1] if len(sys.argv) > 1 else "river-crossing"
scenario = checked(hetman.hm_scenario_load, path.encode(), None)

request = json.dumps({"ask": "fantasy.break", "facts": {"unit": {"morale": 8}, "lost": 5, "dealt": 2}}).encode()
for outcome, chance in take_json(hetman.hm_ask_json(request, len(request), None))["outcomes"].items():
    print(f"{outcome} {chance:.0%}")

battle = hetman.hm_battle_new(scenario, 1, 0)
checked(hetman.hm_battle_play, battle)
report = take_json(checked(hetman.hm_battle_report, battle, None, HM_JSON))
print(f"Winner: {report['winner'] or 'nobody'}")

hetman.hm_battle_free(battle)
hetman.hm_scenario_free(scenario)
