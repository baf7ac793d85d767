"""Pascal VOC labels: an XML file for each photo."""

from pathlib import Path, PureWindowsPath
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from fruit_perception.learning.labels.sheet import Mark, Sheet, bounds, fault, number


def read_voc(path: Path) -> Sheet | None:
    """None for XML of another kind."""
    root, line_of = _parse(path)
    if root.tag != "annotation":
        return None

    def value(parent: Element, tag: str) -> float:
        element = parent.find(tag)
        if element is None:
            raise fault(path, line_of[parent], f"<{parent.tag}> has no <{tag}>.")
        return number(element.text or "", path, line_of[element])

    # The file's own name comes first: <filename> goes stale when photos are renamed.
    sheet = Sheet(path, [path])
    if stated_name := PureWindowsPath((root.findtext("filename") or "").strip()).name:
        hint = path.with_name(stated_name)
        if hint.stem == path.stem:
            sheet.photo_hints.insert(0, hint)
        elif not path.with_stem(hint.stem).exists():  # Else that photo has its own labels.
            sheet.photo_hints.append(hint)
    size = root.find("size")
    if size is not None and (size.findtext("width") or "").strip():
        width, height = value(size, "width"), value(size, "height")
        # LabelImg writes zeros for a photo whose header it could not read.
        sheet.size = (width, height) if min(width, height) > 0 else None
        sheet.line = line_of[size]
    for each in root.findall("object"):
        name = (each.findtext("name") or "").strip()
        box, polygon = each.find("bndbox"), each.find("polygon")
        if not name:
            raise fault(path, line_of[each], "<object> has no <name>.")
        if box is not None:
            x0, y0, x1, y1 = (value(box, tag) for tag in ("xmin", "ymin", "xmax", "ymax"))
            sheet.marks.append(Mark(name, (x0, y0, x1, y1), line_of[box]))
        elif polygon is not None and len(polygon) >= 6:
            points = range(1, len(polygon) // 2 + 1)
            outline = [value(polygon, f"{axis}{point}") for point in points for axis in "xy"]
            sheet.marks.append(Mark(name, bounds(outline), line_of[polygon]))
        else:
            raise fault(path, line_of[each], "<object> has no <bndbox>.")
    return sheet


def _parse(path: Path) -> tuple[Element, dict[Element, int]]:
    """The tree, and the line on which each element starts."""
    builder, parser = TreeBuilder(), expat.ParserCreate()
    line_of = {}

    def start(tag: str, attributes: dict[str, str]) -> None:
        line_of[builder.start(tag, attributes)] = parser.CurrentLineNumber

    parser.StartElementHandler = start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    try:
        parser.Parse(path.read_bytes(), True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise fault(path, parser.ErrorLineNumber or 1, f"not valid XML ({error}).") from error
    return builder.close(), line_of
