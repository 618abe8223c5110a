// Package fyneenv sets the variables that Fyne reads before main runs. Importing it is enough.
//
// It must import nothing but os: that is what has Go run its init before Fyne's.
package fyneenv

import "os"

func init() {
	nameLanguage()
	shortenCache()
}

// nameLanguage puts the user's languages in LANGUAGE, which is read first, if they are in a
// form that Fyne cannot parse and complains of: C.UTF-8, or one with a modifier such as de_DE@euro.
func nameLanguage() {
	var names string
	for _, variable := range []string{"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"} {
		if names == "" {
			names = os.Getenv(variable)
		}
	}
	plain, inModifier := "", false
	for _, letter := range names {
		inModifier = letter == '@' || inModifier && letter != ':'
		if !inModifier {
			plain += string(letter)
		}
	}
	if len(plain) > 2 && plain[:2] == "C." {
		plain = "en"
	}
	if plain != names {
		_ = os.Setenv("LANGUAGE", plain) // at worst, Fyne complains after all
	}
}

// shortenCache has Fyne drop drawn text sooner than its usual minute, in which quick games pile it up.
// At 10s or less an idle window would walk all its widgets in every frame.
func shortenCache() {
	if os.Getenv("FYNE_CACHE") == "" {
		_ = os.Setenv("FYNE_CACHE", "15s") // at worst, Fyne keeps its minute
	}
}
