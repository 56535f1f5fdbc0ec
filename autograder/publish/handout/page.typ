// The look of the PDF. pdf.py puts `title`, `course`, `due` and `wall` above this, and the
// handout below it, as calls of these functions.

#let sans = "Classroom Sans"
#let navy = rgb("#17457a")
#let grey = rgb("#4c5561")

#set document(title: title, date: none)
// As wide as A4 and as tall as US Letter, so that it prints on either without shrinking.
#set page(width: 210mm, height: 11in, margin: (x: 25mm, top: 20mm, bottom: 22mm), footer: context {
  set text(font: sans, size: 8pt, fill: grey)
  [#title #h(1em) #course #h(1fr) #counter(page).display()]
})
#set text(font: "Libertinus Serif", size: 11pt, lang: "en", region: "gb")
#set par(leading: 0.58em, spacing: 0.95em)
#set list(indent: 0.4em, spacing: 0.7em)
#set enum(indent: 0.4em, spacing: 0.7em)

#show heading: set text(font: sans, size: 10pt)
#show heading: set block(above: 1.3em, below: 0.7em)
#show heading.where(level: 2): set text(size: 14pt, fill: navy)
#show heading.where(level: 1): set text(size: 30pt)
#show link: body => underline(text(fill: navy, body))
#show raw: set text(font: "DejaVu Sans Mono", size: 8.8pt)
#show raw.where(block: true): block.with(
  width: 100%, inset: 8pt, radius: 2pt, fill: rgb("#f3f5f8"), breakable: false,
)

#let aside(body) = block(
  width: 100%, inset: 9pt, fill: rgb("#fff8e1"), stroke: (left: 3pt + rgb("#ffc800")), breakable: false, body,
)

// At its own size, if there is room.
#let own-picture(path, alt) = context {
  let size = measure(image(path))
  box(if size.height > 110mm and size.height > size.width * 0.7 { image(path, alt: alt, height: 110mm, fit: "contain") } else { image(path, alt: alt) })
}

#let figures(..pictures) = block(width: 100%, above: 1.2em, below: 1.2em, breakable: false, {
  set align(center)
  set text(font: sans, size: 8.5pt, fill: grey)
  let widths = pictures.pos().map(picture => (tall: 46mm, wide: 76mm, panorama: 130mm, own: auto).at(picture.format))
  let room = if widths.len() == 1 { 100% } else { 160mm / widths.len() - 4mm }
  grid(columns: (room,) * widths.len(), column-gutter: 4mm, ..pictures.pos().zip(widths).map(((picture, width)) => stack(
    spacing: 6pt,
    if width == auto { own-picture(picture.path, picture.caption) } else {
      box(stroke: 0.6pt + grey, inset: 1.2pt, image(picture.path, alt: picture.caption, width: width))
    },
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

#block(below: 1.4em, {
  set text(font: sans)
  stack(
    spacing: 10pt,
    ..if course != "" { (text(fill: grey, course),) },
    heading(level: 1, title),
    grid(columns: (1fr,) * wall.len(), gutter: 3pt, ..wall.map(fill => rect(width: 100%, height: 5pt, fill: rgb(fill)))),
    ..if due != "" { (strong[Due #due],) },
  )
})
