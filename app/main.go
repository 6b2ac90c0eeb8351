//go:build js && wasm

// App is the page's WebAssembly module. It only wires the parts together.
package main

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/podium/podium/app/internal/browser"
	"github.com/podium/podium/app/internal/state"
	"github.com/podium/podium/app/internal/ui"
	"github.com/podium/podium/solver"
)

// version is set by the site's builder.
var version = "development"

func main() {
	host := browser.New()
	s := state.New(solver.Problems(), host)
	app.RouteWithRegexp(".*", func() app.Composer {
		return &ui.Page{State: s, Version: version, Window: host}
	})
	app.RunWhenOnBrowser()
}
