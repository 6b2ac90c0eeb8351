// Screenshot takes a picture of the built site. "make screenshot" runs it.
package main

import (
	"flag"
	"log"
	"os"

	"github.com/podium/podium/web/internal/chrome"
)

func main() {
	dist := flag.String("site", "dist", "the site's folder")
	press := flag.String("press", "Sample 1", "the label of a button to press first")
	out := flag.String("out", "screenshot.png", "the file to write")
	flag.Parse()

	err := chrome.Visit(*dist, func(tab *chrome.Tab, url string) error {
		tab.Open(url)
		tab.Press(*press)
		return os.WriteFile(*out, tab.Screenshot(), 0o644)
	})
	if err != nil {
		log.Fatal(err)
	}
}
