// Draws the panels that `typeset.py` describes. A pack's text arrives as data, and never as markup.
#let job = json("job.json")
#set document(title: job.title, date: datetime(year: 2000, month: 1, day: 1))
#set page(width: job.width * 1mm, height: job.height * 1mm, margin: 0mm, fill: white)
#set text(font: job.fonts, top-edge: 0.95em, bottom-edge: -0.3em, hyphenate: false)
#set par(leading: 0em)

#let paragraphs(item, size) = {
  set text(size: size, fill: rgb(item.colour))
  for (words, is-bold, is-reversed) in item.paragraphs {
    set text(weight: if is-bold { "bold" } else { "regular" }, dir: if is-reversed { rtl } else { ltr })
    block(width: 100%, spacing: item.gap * size, align(if item.gap > 0 { start } else { center }, words))
  }
}

// The layout guesses at the size of type that fits. This makes sure, with the real font.
#let fitted(item, width, height) = context {
  let size = item.size * 1mm
  let words = item.paragraphs.map(line => line.at(0).split(regex("[\s\p{Han}\p{Hiragana}\p{Katakana}]"))).flatten()
  let weight = if item.paragraphs.any(line => line.at(1)) { "bold" } else { "regular" }
  let widest = calc.max(0mm, ..words.map(word => measure(text(size: size, weight: weight, word)).width))
  if widest > width { size *= width / widest * 0.99 }
  while size > 0.5mm and measure(paragraphs(item, size), width: width).height > height + 0.01mm {
    size *= 0.95
  }
  align(if item.gap > 0 { top } else { horizon }, paragraphs(item, size))
}

#let draw(number) = {
  let panel = job.panels.at(number)
  block(width: panel.width * 1mm, height: panel.height * 1mm, for item in panel.items {
    let (x, y, width, height) = item.rect.map(length => length * 1mm)
    place(top + left, dx: x, dy: y, if "panel" in item {
      rotate(item.angle * 1deg, reflow: true, draw(item.panel))
    } else {
      block(width: width, height: height, clip: "photo" in item, radius: 2.5mm, if "photo" in item {
        image(item.photo, width: 100%, height: 100%, fit: "cover")
      } else if "svg" in item {
        image(bytes(item.svg), format: "svg", width: 100%, height: 100%)
      } else {
        fitted(item, width, height)
      })
    })
  })
}

#for number in job.pages {
  pagebreak(weak: true)
  place(center + horizon, draw(number))
}
