//go:build !linux

package main

import "os"

func mapFile(*os.File, int) []byte { return nil }
