"""Each title's renderer."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from trunkline_api.pictures import first_journey, transamerica
from trunkline_core.base.languages.catalogue import ENGLISH
from trunkline_core.games.model.views import Scene

_RENDERERS: Mapping[str, Callable[[Scene], bytes]] = {
    "transamerica": transamerica.draw,
    "first-journey": first_journey.draw,
}


def draw(scene: Scene, language: str = ENGLISH) -> bytes:
    return _RENDERERS[scene.title.key](replace(scene, language=language))
