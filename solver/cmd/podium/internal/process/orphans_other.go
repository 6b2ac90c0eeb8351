//go:build !linux

package process

// Only Linux lets a process adopt its orphaned descendants.

func adoptOrphans() {}
func killOrphans()  {}
