// The look of the PDF. pdf.py adds the handout below, as calls of these functions.

#let sans = "Classroom Sans"
#let navy = rgb("#17457a")
#let grey = rgb("#4c5561")
#let wall = ("#ff0000", "#ffc800", "#ffff00", "#00ff00", "#00ffff").map(rgb)

#set document(title: "Breakout", date: none)
// As wide as A4 and as tall as US Letter, so that it prints on either without shrinking.
#set page(width: 210mm, height: 11in, margin: (x: 25mm, top: 20mm, bottom: 22mm), footer: context {
  set text(font: sans, size: 8pt, fill: grey)
  [Breakout #h(1fr) #counter(page).display()]
})
#set text(font: "Libertinus Serif", size: 11pt, lang: "en", region: "gb")
#set par(leading: 0.58em, spacing: 0.95em)
#set list(indent: 0.4em, spacing: 0.7em)
#set enum(indent: 0.4em, spacing: 0.7em)

#show heading: set text(font: sans, size: 10pt)
#show heading: set block(above: 1.3em, below: 0.7em)
#show heading.where(level: 2): set text(size: 14pt, fill: navy)
#show heading.where(level: 1): title => block(below: 1.4em, stack(
  spacing: 10pt,
  text(size: 30pt, title.body),
  grid(columns: (1fr,) * 5, gutter: 3pt, ..wall.map(fill => rect(width: 100%, height: 5pt, fill: fill))),
))
#show raw: set text(font: "DejaVu Sans Mono", size: 8.8pt)
#show raw.where(block: true): block.with(
  width: 100%, inset: 8pt, radius: 2pt, fill: rgb("#f3f5f8"), breakable: false,
)

#let aside(body) = block(
  width: 100%, inset: 9pt, fill: rgb("#fff8e1"), stroke: (left: 3pt + wall.at(1)), breakable: false, body,
)

#let figures(..pictures) = block(width: 100%, above: 1.2em, below: 1.2em, breakable: false, {
  set align(center)
  set text(font: sans, size: 8.5pt, fill: grey)
  let widths = pictures.pos().map(picture => (tall: 46mm, wide: 76mm, panorama: 130mm).at(picture.format))
  let room = if widths.len() == 1 { 100% } else { 160mm / widths.len() - 4mm }
  grid(columns: (room,) * widths.len(), column-gutter: 4mm, ..pictures.pos().zip(widths).map(((picture, width)) => stack(
    spacing: 6pt,
    box(stroke: 0.6pt + grey, inset: 1.2pt, image(picture.path, alt: picture.caption, width: width)),
    picture.caption,
  )))
})

#let rows(widths, aligns, ..cells) = {
  let cells = cells.pos()
  set text(font: sans, size: 9pt)
  show raw: set text(size: 8.2pt)
  show table.cell.where(y: 0): strong
  block(breakable: cells.len() > 20 * widths.len(), table(
    columns: widths, align: aligns, inset: (x: 5pt, y: 4.5pt),
    stroke: (bottom: 0.4pt + rgb("#d3d8df"), top: 0.4pt + rgb("#d3d8df"), x: none),
    fill: (_, y) => if y == 0 { rgb("#e9eef5") },
    table.header(..cells.slice(0, widths.len())),
    ..cells.slice(widths.len()),
  ))
}
