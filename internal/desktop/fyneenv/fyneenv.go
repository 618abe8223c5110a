// Package fyneenv sets the variables that Fyne reads before main runs. Importing it is enough.
//
// It must import nothing but os: that is what has Go run its init before Fyne's.
package fyneenv

import "os"

func init() {
	nameLanguage()
	shortenCache()
}

// nameLanguage keeps Fyne quiet under LANG=C.UTF-8, which it cannot parse and complains of.
func nameLanguage() {
	for _, variable := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		name := os.Getenv(variable)
		if name == "" {
			continue
		}
		if len(name) > 2 && name[:2] == "C." && os.Getenv("LANGUAGE") == "" {
			_ = os.Setenv("LANGUAGE", "en") // at worst, Fyne complains after all
		}
		return
	}
}

// shortenCache has Fyne drop drawn text sooner than its usual minute, in which quick games pile it up.
// At 10s or less an idle window would walk all its widgets in every frame.
func shortenCache() {
	if os.Getenv("FYNE_CACHE") == "" {
		_ = os.Setenv("FYNE_CACHE", "15s") // at worst, Fyne keeps its minute
	}
}
