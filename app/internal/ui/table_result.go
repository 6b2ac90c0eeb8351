package ui

import (
	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/state"
	"github.com/podium/podium/solver/table"
	"github.com/podium/podium/solver/words"
)

// mostNames bounds one list of names. Copy and Download give them all.
const mostNames = 60

// mostOutlooks is the size of league up to which every row gets its sentences. Each
// costs a pass over the league; the picture gives them for any one club.
const mostOutlooks = 1000

// tableResult is the answer to a table, in words that can be published.
func tableResult(s *state.State) Node {
	d := s.Desk
	if d.Table == nil || d.Solution == nil || d.Lesson.Hidden {
		return El("section", Bool("hidden", true))
	}
	title, body := Say("How high each club can finish"), clubs
	if d.Table.Diplomas != nil {
		title, body = Say("Who gets a diploma"), diplomas
	}
	return El("section#result.card", Attr("aria-labelledby", "result-title"),
		El("div.row", El("h2#result-title", title),
			Button(CopyIcon, "Copy as a column", d.CopyAnswer),
			Button(DownloadIcon, "Download CSV", d.DownloadAnswer)),
		body(d),
	)
}

func diplomas(d *state.Desk) Parts {
	result := d.Table.Diplomas
	return Parts{
		ties(d),
		El("div.degrees", Each(result.Degrees[:], func(i int, degree table.Degree) Node {
			heading := words.Plural(len(degree.Names), "%[2]v: %[3]s and above, %[1]s person", "%[2]v: %[3]s and above, %[1]s people",
				degree.Title, degree.Lowest)
			medal := [...]string{"gold", "silver", "bronze"}[i]
			return El("div.box", El("h3", El("span.medal", Class(medal)), Heading(heading)), names(degree.Names))
		})),
		If(len(result.LeftOut) > 0, El("div#left-out.aside", El("p", Say("Left out, because there is no score:")), names(result.LeftOut))),
	}
}

// ties warns where the contest's rule parts equal scores, and offers a way out.
func ties(d *state.Desk) Node {
	result := d.Table.Diplomas
	toggle := func() {
		choice := d.Choice
		choice.KeepTies = !result.Kept
		d.ReadTable(choice)
	}
	switch {
	case len(result.Parted) == 0:
		return Node{}
	case result.Kept:
		return El("div#ties.box.offer", El("p", Say("Equal scores are kept together. This is the best split that does so.")),
			Button(UndoIcon, "Back to the contest's rule", toggle, Attr("id", "keep-ties"), Class("chip")))
	}
	remedy := El("p", Say("No legal split keeps equal scores together."))
	if result.CanKeep {
		remedy = Button(NoIcon, "Keep equal scores together", toggle, Attr("id", "keep-ties"), Class("solid"))
	}
	return El("div#ties.box.warn", headline(WarnIcon, Say("Equal scores get different results")),
		El("div", Each(result.Parted, func(_ int, parted table.Parted) Node {
			return El("div", El("p", Say("These all have %s:", parted.Score)), names(parted.Names))
		})),
		remedy)
}

func names(all []string) Node {
	shown := all[:min(len(all), mostNames)]
	return El("ul.names",
		Each(shown, func(_ int, name string) Node { return El("li", El("bdi", Text(name))) }),
		If(len(shown) < len(all), El("li.aside", Say("and %s more", words.Number(len(all)-len(shown))))))
}

func clubs(d *state.Desk) Parts {
	all := d.Table.Clubs
	shown := all[:min(len(all), mostNames/2)]
	header := func(name words.Phrase) Node { return El("th", Attr("scope", "col"), Say(name)) }
	return Parts{
		El("div.clubs", El("table",
			El("thead", El("tr", header("Club"), header("Best"), header("Worst"), header("What it needs"))),
			El("tbody", Each(shown, func(i int, club table.Club) Node {
				var needs Parts
				if len(all) <= mostOutlooks {
					for _, sentence := range d.Table.Outlook(i) {
						needs = append(needs, SentenceAbout(club.Name, sentence), Text(" "))
					}
				}
				return El("tr",
					El("th", Attr("scope", "row"), El("bdi", Text(club.Name))),
					El("td", El("strong", Said(words.Place(club.Best)))),
					El("td", Said(words.Place(club.Worst))),
					El("td", needs))
			})),
		)),
		If(len(shown) < len(all), El("p.aside", Say("These are the first %d of %s clubs. Download gives them all.", len(shown), words.Number(len(all))))),
		El("p.aside", Say("Clubs level on points share a place, because goal difference is not counted.")),
	}
}
