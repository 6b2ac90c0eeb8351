// Package clip shortens a user's text, so that a message can quote it.
package clip

// To returns the first characters of text, up to most, and then "…" if there were more.
func To(text string, most int) string {
	characters := 0
	for at := range text {
		if characters == most {
			return text[:at] + "…"
		}
		characters++
	}
	return text
}
