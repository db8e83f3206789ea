//! Cayley graphs as SVG and DOT. Every label is the program's own, so none needs escaping.

use itertools::Itertools;

use super::cayley::{TallyEdge, TallyGroup, TallyTable};

const INKS: [&str; 6] = ["#1f5fbf", "#b45309", "#15803d", "#7e22ce", "#be185d", "#0e7490"];
const DASHES: [&str; 3] = ["none", "8 5", "2 5"];
const NODE: f64 = 19.0;
const MARGIN: f64 = 50.0;

impl TallyGroup {
    fn radius(&self) -> f64 {
        (self.nodes.len() as f64 * 12.0).max(100.0)
    }

    fn style(&self, generator: u32) -> (&'static str, &'static str) {
        let index = self.generators.iter().position(|other| *other == generator).unwrap_or(0);
        (INKS[index % INKS.len()], DASHES[index % DASHES.len()])
    }

    fn svg_edge(&self, edge: &TallyEdge) -> String {
        let [from, to] = [edge.from, edge.to].map(|end| &self.nodes[end as usize]);
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let length = dx.hypot(dy) * self.radius() - NODE;
        let (ink, dash) = self.style(edge.generator);
        let tail = if edge.both_ways { format!("M{NODE} 0l10 -5v10z") } else { String::new() };
        format!(
            "<g transform=\"translate({:.1} {:.1}) rotate({:.1})\"><path d=\"M{NODE} 0H{:.1}\" \
             stroke=\"{ink}\" stroke-width=\"2\" stroke-dasharray=\"{dash}\"/>\
             <path d=\"M{length:.1} 0l-10 -5v10z{tail}\" fill=\"{ink}\"/></g>\n",
            from.x * self.radius(),
            from.y * self.radius(),
            dy.atan2(dx).to_degrees(),
            length - 8.0
        )
    }

    /// The graph round the origin, with its name and key beneath.
    fn svg(&self) -> String {
        let radius = self.radius();
        let mut svg: String = self.edges.iter().map(|edge| self.svg_edge(edge)).collect();
        for node in &self.nodes {
            let (x, y, label) = (node.x * radius, node.y * radius, &node.label);
            let ink = if label.contains(['♥', '♦']) { "#c1121f" } else { "#111" };
            svg += &format!(
                "<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{NODE}\" fill=\"#fff\" stroke=\"#111\"/>\
                 <text x=\"{x:.1}\" y=\"{y:.1}\" dy=\".35em\" fill=\"{ink}\">{label}</text>\n"
            );
        }
        let key = self.generators.iter().map(|&generator| {
            let (ink, label) = (self.style(generator).0, &self.nodes[generator as usize].label);
            format!("<tspan fill=\"{ink}\">add {label}</tspan>")
        });
        let (name, key, y) = (&self.name, key.format(", "), radius + MARGIN);
        svg + &format!(
            "<text y=\"{y}\" font-weight=\"bold\">{name}</text><text y=\"{y}\" dy=\"1.4em\">{key}</text>\n"
        )
    }
}

impl TallyTable {
    /// The Cayley graphs side by side, as an SVG file.
    pub fn svg(&self) -> String {
        let middle = self.groups.iter().map(TallyGroup::radius).fold(0.0, f64::max) + MARGIN;
        let (mut width, mut body) = (0.0, String::new());
        for group in &self.groups {
            let half = group.radius() + MARGIN;
            body += &format!(
                "<g transform=\"translate({} {middle})\">\n{}</g>\n",
                width + half,
                group.svg()
            );
            width += 2.0 * half;
        }
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {}\" role=\"img\" \
             font-family=\"sans-serif\" font-size=\"18\" text-anchor=\"middle\">\n\
             <title>Cayley graphs: {}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{body}</svg>\n",
            2.0 * middle + MARGIN,
            self.groups.iter().map(|group| &group.name).join(", ")
        )
    }

    /// The Cayley graphs in Graphviz's DOT language.
    pub fn dot(&self) -> String {
        let mut dot = String::from("digraph cayley {\n  node [shape=circle];\n");
        for (index, group) in self.groups.iter().enumerate() {
            dot += &format!("  subgraph cluster_{index} {{\n    label=\"{}\";\n", group.name);
            for (element, node) in group.nodes.iter().enumerate() {
                dot += &format!("    g{index}_{element} [label=\"{}\"];\n", node.label);
            }
            for &TallyEdge { from, to, generator, both_ways } in &group.edges {
                dot += &format!(
                    "    g{index}_{from} -> g{index}_{to} [label=\"+{}\", color=\"{}\", dir={}];\n",
                    group.nodes[generator as usize].label,
                    group.style(generator).0,
                    if both_ways { "both" } else { "forward" }
                );
            }
            dot += "  }\n";
        }
        dot + "}\n"
    }
}
