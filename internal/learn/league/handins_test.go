package league

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func describe(handIns []HandIn) string {
	var all []string
	for _, handIn := range handIns {
		if handIn.Err != nil {
			all = append(all, filepath.Base(handIn.Place)+" refused")
		} else {
			all = append(all, handIn.Name+"="+handIn.Rule)
		}
	}
	return strings.Join(all, "|")
}

func TestListsAndFormsGiveTheSameEntries(t *testing.T) {
	const want = "Pink=turn >= min(20, goal)|Zoë=me > opp ? turn > 9 : turn > 25|Teal=turn >"
	list := "Pink: turn >= min(20, goal)\nZoë: me > opp ? turn > 9 : turn > 25\nTeal: turn >\n"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(list, "\n", "\r\n"))
	for name, text := range map[string]string{
		"a list":       list,
		"from Windows": wide,
		"from a chat":  "```\n" + list + "```",
		"typed":        "Our class\n\n# name: rule\n1. Pink : “turn >= min(20, goal)”\n- Zo\xeb:me > opp ? turn > 9 : turn > 25\n\nTeal:\tturn >",
		"a form": "\ufeffTimestamp,Username,Your name,Your rule (such as turn >= 20),Sure?\n" +
			"1/2/2026 9:00,p@example.org,Pink,\"turn >= min(20, goal)\",TRUE\n,,,,\n" +
			"1/2/2026 9:01,z@example.org,Zoë,me > opp ? turn > 9 : turn > 25,TRUE\n1/2/2026 9:02,t@example.org,Teal,turn >,TRUE\n",
		"semicolons":   "sep=;\nAnswers\nID;Regel;Name\n1;turn >= min(20, goal);Pink\n2;me > opp ? turn > 9 : turn > 25;Zoë\n3;turn >;Teal\n",
		"tabs":         "Pink\tturn >= min(20, goal)\nZoë\tme > opp ? turn > 9 : turn > 25\nTeal\tturn >\n",
		"typed as CSV": "name,rule\nPink,turn >= min(20, goal)\nZoë, me > opp ? turn > 9 : turn > 25\nTeal,turn >\n",
	} {
		if got := describe(ReadFrom("-", strings.NewReader(text))); strings.ReplaceAll(got, ", ", ",") != strings.ReplaceAll(want, ", ", ",") {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestASlipInTheFirstRowIsNoTitle(t *testing.T) {
	for text, want := range map[string]string{
		"name,rule\nPink,twenty\nTeal,easy\nTeal,\n": "Pink=twenty|Teal=easy|Teal (2)=",
		"Pink: twenty\nTeal: easy\nhard\n":           "Pink=twenty|Teal=easy|hard=hard",
		"Pink turn > 3\nTeal: easy\n":                "Pink turn > 3=Pink turn > 3|Teal=easy",
	} {
		if got := describe(ReadFrom("-", strings.NewReader(text))); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestAFolderHasAFileForEachPupil(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{
		"Pink.txt": "# my idea\r\nturn >= 20\r\n  or opp > 90\r\n", "Teal.txt": "My rule: Hold at 25", "Teal.md": "\"hard\"\n", "Gold.docx": "PK\x03\x04",
		"Blue.txt": "", "late/Grey.txt": "turn >>", ".DS_Store": "\x00", "__MACOSX/Pink.txt": "\x00",
	} {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	handIns, err := Read(folder)
	want := "Blue=|Gold.docx refused|Pink=# my idea\nturn >= 20\n  or opp > 90|Teal=hard|Teal (2)=Hold at 25|late/Grey=turn >>"
	if got := describe(handIns); err != nil || got != want {
		t.Errorf("got %q, %v", got, err)
	}
}
