#!/usr/bin/env python3
"""Brings the catalogues in this folder up to date with the sources and the shipped levels, and lists what is left to
translate. With --check it changes nothing. The exit status is 1 if anything is wrong."""

import json
import os
import re
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as xml
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LUPDATE = os.environ.get("LUPDATE", "/usr/lib/qt6/bin/lupdate")
SOURCE_FOLDERS = ["core", "editor", "app"]

# How many forms a text with %n has. The sources are English, so its catalogue holds only those texts.
PLURAL_FORMS = {"en": 2, "zh_CN": 1}


def read(path):
    """Maps (context, source, comment) to the forms of its translation. Contexts lose their namespaces."""
    messages = {}
    for context in xml.parse(path).getroot().iter("context"):
        name = context.findtext("name").rpartition(":")[2]
        for message in context.iter("message"):
            translation = message.find("translation")
            forms = [form.text or "" for form in list(translation) or [translation]]
            key = (name, message.findtext("source"), message.findtext("comment", ""))
            messages[key] = [] if translation.get("type") else forms
    return messages


def write(path, language, messages):
    root = xml.Element("TS", version="2.1", language=language)
    contexts = {}
    for (name, source, comment), forms in sorted(messages.items()):
        if name not in contexts:
            contexts[name] = xml.SubElement(root, "context")
            xml.SubElement(contexts[name], "name").text = name
        message = xml.SubElement(contexts[name], "message")
        xml.SubElement(message, "source").text = source
        if comment:
            xml.SubElement(message, "comment").text = comment
        translation = xml.SubElement(message, "translation", {} if forms else {"type": "unfinished"})
        if "%n" in source:
            message.set("numerus", "yes")
            for form in forms or [""] * PLURAL_FORMS[language]:
                xml.SubElement(translation, "numerusform").text = form
        elif forms:
            translation.text = forms[0]
    xml.indent(root)
    header = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    path.write_text(header + xml.tostring(root, "unicode") + "\n", "utf-8")


def source_texts(faults):
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder, "found.ts")
        includes = [f"-I{name}" for name in SOURCE_FOLDERS]
        run = subprocess.run([LUPDATE, *SOURCE_FOLDERS, *includes, "-ts", found], cwd=ROOT, check=True,
                             capture_output=True, text=True)
        # Such a tr() would look under another context than the one that lupdate files it under.
        faults += [line for line in run.stderr.splitlines()
                   if re.search(r"(?<!Phrase)(?<!Text)' lacks Q_OBJECT|without context", line)]
        return set(read(found))


def level_texts():
    for path in ROOT.glob("levels/**/*.cb*"):
        file = json.loads(path.read_text("utf-8"))
        texts = [file.get(key) for key in ("title", "briefing", "opening", "ending")]
        texts += [entity.get("text") for entity in file.get("entities", [])]
        yield from (("Levels", text, "") for text in texts if text)


def marks(text):
    """What a translation must keep: placeholders, file patterns, and a mnemonic if there is one."""
    return set(re.findall(r"%L?[1-9n]|\*\.\w+", text)), bool(re.search(r"&\w(?!\w*;)", text))


def faults_of(messages, language):
    for (context, source, _), forms in sorted(messages.items()):
        if len(forms) != (PLURAL_FORMS[language] if "%n" in source else 1) or not all(forms):
            yield f"untranslated: {context}: {source!r}"
        elif any(marks(form) != marks(source) for form in forms):
            yield f"placeholders or mnemonic differ: {context}: {source!r}"


def shared_translations(messages):
    """A switch of language finds a text's source by its wording, so two sources must not read alike."""
    sources = {}
    for (context, source, _), forms in sorted(messages.items()):
        if forms and context != "Levels":
            other = sources.setdefault(forms[0], source)
            if other.lower() != source.lower():
                yield f"same translation: {other!r} and {source!r}"


def catalogue(language):
    return ROOT / "translations" / f"cellblock_{language}.ts"


def main(only_check):
    faults = []
    texts = source_texts(faults) | set(level_texts())
    for language in PLURAL_FORMS:
        path = catalogue(language)
        known = read(path) if path.exists() else {}
        # A text that moves to another class keeps its translation.
        anywhere = {key[1:]: forms for key, forms in known.items() if forms}
        wanted = {key: known.get(key) or anywhere.get(key[1:], [])
                  for key in texts if language != "en" or "%n" in key[1]}
        found = [*faults_of(wanted, language), *shared_translations(wanted)]
        if only_check:
            found += [f"missing: {key[0]}: {key[1]!r}" for key in sorted(wanted.keys() - known.keys())]
            found += [f"unfinished: {key[0]}: {key[1]!r}" for key in sorted(known) if wanted.get(key) and not known[key]]
            found += [f"stale: {key[0]}: {key[1]!r}" for key in sorted(known.keys() - wanted.keys())]
        else:
            write(path, language, wanted)
        faults += [f"{path.name}: {fault}" for fault in found]
    print("\n".join(faults) or f"All {len(texts)} texts are translated.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main("--check" in sys.argv[1:]))
