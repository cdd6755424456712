"""A stand-in for the browser's speech synthesis, which has no voice on a test machine."""

import json

LOCAL_ENGLISH = {"name": "Local", "lang": "en-GB", "localService": True}

STAND_IN = """(voices) => {
    const speech = Object.assign(new EventTarget(), {
        voices,
        queue: [],
        spoken: [],
        refuses: false,
        waitsForTap: false,
        getVoices: () => speech.voices,
        speak(utterance) {
            if (speech.refuses) return utterance.onerror?.({ error: "not-allowed" });
            if (speech.waitsForTap && window.event?.type !== "click") return;
            speech.waitsForTap = false;
            speech.queue.push(utterance);
            if (utterance.text) speech.spoken.push(utterance);
        },
        cancel() {
            for (const each of speech.queue.splice(0)) each.onerror?.({ error: "interrupted" });
        },
        finish() {
            for (const each of speech.queue.splice(0)) each.onend?.();
        },
    });
    Object.defineProperty(speech, "speaking", { get: () => speech.queue.length > 0 });
    Object.defineProperty(window, "speechSynthesis", { value: speech });
    window.SpeechSynthesisUtterance = class {
        constructor(text) { this.text = text; }
    };
}"""


def give_voices(page, voices=(LOCAL_ENGLISH,)):
    page.add_init_script(f"({STAND_IN})({json.dumps(voices)})")


def spoken(page):
    """All that was handed to the voice since the last time."""
    return " ".join(page.evaluate("() => speechSynthesis.spoken.splice(0).map(each => each.text)"))


def still_to_say(page):
    return " ".join(page.evaluate("() => speechSynthesis.queue.map(each => each.text)")).strip()
