use alloc::{format, string::String};

use super::shape::{Colour, Picture, Shape};

impl Picture {
    /// The picture as an SVG document, which can also stand inside a web page.
    #[must_use]
    pub fn to_svg(&self) -> String {
        let Self { width, height, shapes } = self;
        let elements: String = shapes.iter().map(element).collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"#ffffff\"/>\n{elements}</svg>\n"
        )
    }
}

fn element(shape: &Shape) -> String {
    let fill = |[red, green, blue]: Colour| format!("fill=\"#{red:02x}{green:02x}{blue:02x}\"");
    match *shape {
        Shape::Rectangle { at: (x, y), size: (width, height), colour } => {
            format!(
                "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" {}/>\n",
                fill(colour)
            )
        }
        Shape::Circle { at: (x, y), radius, colour } => {
            format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" {}/>\n", fill(colour))
        }
        Shape::Text { at: (x, y), size, colour, ref text } => {
            let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
            format!(
                "<text x=\"{x}\" y=\"{y}\" dy=\"0.35em\" font-size=\"{size}\" {}>{text}</text>\n",
                fill(colour)
            )
        }
    }
}
