// Screenshot takes a picture of the built site. "make screenshot" runs it.
package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"

	"github.com/podium/podium/web/internal/chrome"
)

func main() {
	dist := flag.String("site", "dist", "the site's folder")
	press := flag.String("press", "Sample 1", "the label of a button to press first")
	program := flag.String("program", "", "a wrong Python program for Awards, to show its bug being found")
	out := flag.String("out", "screenshot.png", "the file to write")
	flag.Parse()

	err := chrome.Visit(*dist, func(tab *chrome.Tab, url string) error {
		tab.Open(url)
		tab.Press(*press)
		if *program != "" {
			if err := findBug(tab, *program); err != nil {
				return err
			}
		}
		return os.WriteFile(*out, tab.Screenshot(), 0o644)
	})
	if err != nil {
		log.Fatal(err)
	}
}

// findBug drops a program on the page, and waits until its failure is drawn.
func findBug(tab *chrome.Tab, file string) error {
	path, err := filepath.Abs(file)
	if err != nil {
		return err
	}
	tab.Look(1280, 818, "light")
	tab.Drop("#program", path)
	tab.Wait(`$(".program-first .cm-editor") && $("#find.solid")`)
	tab.Click("#find")
	tab.Wait(`$("#report[data-status=failed]") && $(".yours.wrong") && !$(".toast")`)
	return nil
}
