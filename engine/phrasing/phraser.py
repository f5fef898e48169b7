"""T5 in onnxruntime: reads the situation once, then writes a turn piece by piece."""

import json

import numpy as np

from engine.arrays import Floats
from engine.models.bundle import Bundle
from engine.phrasing.constraints import Constraints
from engine.phrasing.reading import Reader
from engine.phrasing.repertoire import Piece, Repertoire, Slot
from engine.phrasing.situation import Situation, Wording

ENCODER = "phraser-encoder.onnx"
DECODER = "phraser-decoder.onnx"
VOCABULARY = "phraser-vocabulary.json"
NUCLEUS = 0.95


class Phraser:
    def __init__(self, bundle: Bundle) -> None:
        vocabulary = json.loads(bundle.read("phraser", VOCABULARY))
        self._reader = Reader(vocabulary["words"])
        self._repertoire = Repertoire([Piece(*piece) for piece in vocabulary["pieces"]])
        self._encoder = bundle.session("phraser", ENCODER)
        self._decoder = bundle.session("phraser", DECODER)

    def phrase(self, situation: Situation, rng: np.random.Generator) -> Wording:
        pieces = [self._repertoire.pieces[number] for number in self._generate(situation, rng)]
        return Wording(
            reaction=" ".join(piece.text for piece in pieces if piece.slot < Slot.SCENE),
            lead_in=" ".join(piece.text for piece in pieces if piece.slot >= Slot.SCENE),
        )

    def _generate(self, situation: Situation, rng: np.random.Generator) -> list[int]:
        tokens = np.array([self._reader.read(situation)], np.int64)
        mask = np.ones_like(tokens)
        [states] = self._encoder.run(None, {"input_ids": tokens, "attention_mask": mask})
        context = {"encoder_hidden_states": states, "encoder_attention_mask": mask}
        constraints = Constraints(self._repertoire, situation)
        start = len(self._repertoire.pieces)
        said: list[int] = []
        while (allowed := constraints.allowed(said)).any():
            [logits] = self._decoder.run(["logits"], {"input_ids": np.array([[start, *said]], np.int64), **context})
            odds = nucleus(np.where(allowed, logits[0, -1], -np.inf)) * constraints.freshness(said)
            said.append(int(rng.choice(len(odds), p=odds / odds.sum())))
        return said


def nucleus(logits: Floats) -> Floats:
    """Odds without their unlikely tail, which is where the ill-fitting pieces are."""
    odds = np.exp(logits - logits.max())
    ranked = np.sort(odds)[::-1]
    least = ranked[np.searchsorted(ranked.cumsum(), NUCLEUS * ranked.sum())]
    return np.where(odds >= least, odds, 0)
