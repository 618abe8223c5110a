package handin

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"

	"pig/internal/dev/bench"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// describe has NAME=RULE for each hand-in, or NAME! for one that cannot be ranked.
func describe(class Class) string {
	var all []string
	for _, handIn := range class.HandIns {
		if handIn.Err != nil {
			all = append(all, handIn.Name+"!")
		} else {
			all = append(all, handIn.Name+"="+handIn.Rule)
		}
	}
	return strings.Join(all, "|")
}

// said is everything that the teacher is told.
func said(class Class, err error) string {
	text := fmt.Sprint(class.Notes, err)
	for _, handIn := range class.HandIns {
		text += fmt.Sprint(handIn.Err)
	}
	return text
}

func readText(text string, options Options) (Class, error) {
	return ReadFrom("f", strings.NewReader(text), options)
}

func TestListsAndTablesGiveTheSameHandIns(t *testing.T) {
	const want = "Pink=turn >= min(20, goal)|Zoë=me > opp ? turn > 9 : turn > 25|Teal!"
	list := "Pink: turn >= min(20, goal)\nZoë: me > opp ? turn > 9 : turn > 25\nTeal: turn >\n"
	for name, text := range map[string]string{
		"a list":       list,
		"from Windows": must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(list, "\n", "\r\n"))),
		"from a chat":  "```\n" + list + "```",
		"typed":        "Pig rules, class 7\n\nName: Rule\n1. Pink : “turn >= min(20, goal)”\n- Zoe\u0308:me > opp ? turn > 9 : turn > 25\n\nTeal:\tturn >",
		"a form": "\ufeffTimestamp,Username,Your name,Your rule (such as turn >= 20),Sure?\n" +
			"1/2/2026 9:00,p@example.org,Pink,\"turn >= min(20, goal)\",TRUE\n,,,,\n" +
			"1/2/2026 9:01,z@example.org,Zoë,Answer: me > opp ? turn > 9 : turn > 25,TRUE\n1/2/2026 9:02,t@example.org,Teal,turn >,TRUE\n",
		"semicolons":   "sep=;\nPig rules;class 7\nID;Regel;Name\n1;turn >= min(20, goal);Pink\n2;me > opp ? turn > 9 : turn > 25;Zoë\nID;Regel;Name\n3;turn >;Teal\n",
		"tabs":         "Our class\nPink\tturn >= min(20, goal)\nZoë\tme > opp ? turn > 9 : turn > 25\nTeal\tturn >\n",
		"typed as CSV": "name,rule\nPink,turn >= min(20, goal)\nZoë, me > opp ? turn > 9 : turn > 25,,\nTeal,turn >\n",
	} {
		if got, err := readText(text, Options{}); err != nil || strings.ReplaceAll(describe(got), ", ", ",") != strings.ReplaceAll(want, ", ", ",") {
			t.Errorf("%s: got %s, %v", name, describe(got), err)
		}
	}
}

func TestHeadingsDecideBeforeContents(t *testing.T) {
	for _, text := range []string{
		"Nachname;Vorname;Antwort 1;Richtige Antwort 1\nOtter;Pink;turn > 9;turn > 21",
		"Zeitstempel;Name;Vorname;Wie schwer war deine Regel?;Deine Regel\n4.3.2026 9:00;Otter;Pink;Hard;turn > 9",
		"Apellido(s),Nombre,Respuesta 1,Respuesta correcta 1\nOtter,Pink,turn > 9,turn > 21",
		"Marca temporal,¿Cómo te llamas?,Dificultad,Tu regla\n4/3/2026 9:00,Pink Otter,easy,turn > 9",
		"Nom,Prénom,Nombre de points,Réponse 1,Bonne réponse 1\nOtter,Pink,3,turn > 9,turn > 21",
		"Horodateur;Nom et pr\xe9nom;Corrig\xe9;Ta r\xe8gle\n4/3/2026 9:00;Pink Otter;turn > 21;turn > 9",
		"Sobrenome,Nome,Resposta 1,Resposta correta 1\nOtter,Pink,turn > 9,turn > 21",
		"Nome completo,Nome do professor,Sua estratégia\nPink Otter,Teal,turn > 9",
		"ID,Email,Name,Your name,Points - Rule,Feedback - Rule,Rule\n1,anonymous,,Pink Otter,0,turn > 21,turn > 9",
		"Name,Name [Score],Rule name,Why does your rule work?,Your rule,Your rule [Feedback]\nPink Otter,-- / 0,Zap,turn > 9 is safe,turn > 9,turn > 21",
		"Name,First name,Last week,Rule\nPink Otter,Pink,turn > 21,turn > 9",
		"Student,Teacher's name,Strategy,Rule\nPink Otter,Teal,Be careful,turn > 9",
		"Name,How hard was writing your rule?,When do you hold?\nPink Otter,Medium,turn > 9",
		"Name,Full name,Rule\nPink Otter,Pink Otter,turn > 9",
		"Nombre,Respuesta,Regla de ejemplo\nPink Otter,turn > 9,turn > 21",
		"Nombre,Primer apellido,Segundo apellido,Regla\nPink,Otter,,turn > 9",
		"Your partner's name,Name,What is your rule?,Last week\nTeal,Pink Otter,turn > 9,turn > 21",
		"Full name,Online text\nPink Otter,<p>turn &gt; 9</p>",
		"1,4/3/2026 9:00:00 AM,Pink Otter,turn > 9",
	} {
		if got, err := readText(text, Options{}); err != nil || describe(got) != "Pink Otter=turn > 9" {
			t.Errorf("%q: got %s, %s", text, describe(got), said(got, err))
		}
	}
}

func TestWhereTwoColumnsWouldDoTheTeacherChooses(t *testing.T) {
	for _, c := range []struct {
		text, named string
		choice      Options
	}{
		{"Name,First rule,Better rule\nPink,turn > 5,turn > 9", `column 2 ("First rule") and column 3 ("Better rule")`, Options{RuleColumn: "better"}},
		{"Name,Which strategy did you meet?,When do you hold?\nPink,hold-at-20,turn > 9", "column 2", Options{RuleColumn: "when"}},
		{"Why did you choose it?,Rule\nIt is safe,turn > 9", "no column seems to have the names", Options{}},
		{"Name,Response 1,Response 2\nPink,turn > 5,turn > 9", "--rule-column", Options{RuleColumn: "3"}},
		{"Name,Nickname,Rule\nZap,Pink,turn > 9", `column 1 ("Name") and column 2 ("Nickname")`, Options{NameColumns: []string{"NICKNAME"}}},
		{"Klasa,Imię,Zasada\n7b,Pink,turn > 9", "--name-column", Options{NameColumns: []string{"Imię"}, RuleColumn: "Zasada"}},
		{"Timestamp,Rule,No.\n9:00,turn > 9,3", "no column seems to have the names", Options{}},
	} {
		if got, err := readText(c.text, Options{}); err == nil || !strings.Contains(err.Error(), c.named) || len(got.HandIns) > 0 {
			t.Errorf("%q: got %s, %v", c.text, describe(got), err)
		}
		if got, err := readText(c.text, c.choice); c.choice.chooseColumns() && (err != nil || describe(got) != "Pink=turn > 9") {
			t.Errorf("%q with %+v: got %s, %v", c.text, c.choice, describe(got), err)
		}
	}
	for _, text := range []string{"Name,Rule\nPink,turn > 9", "Pink: turn > 9"} {
		if _, err := readText(text, Options{RuleColumn: "oink"}); err == nil || !strings.Contains(err.Error(), "--rule-column") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestNobodyIsDroppedOrInventedInSilence(t *testing.T) {
	for text, want := range map[string][2]string{
		"name,rule\n#1 Ada,turn > 9\nPink,twenty\nTeal,easy\nTeal,\n,turn > 3":                                {"#1 Ada=turn > 9|Pink!|Teal=easy|Teal (2)!|line 6=turn > 3", `"Teal" is there more than once`},
		"Name,Feeling,Rule\nPink,Easy,twenty\nTeal,Hard,Perfect":                                              {"Pink!|Teal!", "a rule of your own"},
		"Email,Rule\nA@x.example,turn > 3\nb@x.example,turn > 4\na@x.example,turn > 5":                        {"a@x.example=turn > 5|b@x.example=turn > 4", "later row counts, and not f:2"},
		"Name,Teacher's email,Rule\nPink,t@x.example,turn > 3\nTeal,t@x.example,turn > 4":                     {"Pink=turn > 3|Teal=turn > 4", "column 1"},
		"Name,Explain your strategy,When?\nA,hold at 20,turn > 1\nB,safe,turn > 2\nC,bold,turn > 3":           {"A=turn > 1|B=turn > 2|C=turn > 3", "column 3"},
		"Nom,Adresse,Règle\nPink,p@x.example,turn > 3\npink otter,p@x.example,turn > 4\nPink,p@x.example,-":   {"pink otter=turn > 4", "with a rule counts"},
		"Name,Email,Rule\nPink,pad@x.example,turn > 3\nTeal,pad@x.example,turn > 4":                           {"Teal=turn > 4|Pink!", "if they are two pupils"},
		"name,id,attempt,Rule\nPink,7,2,turn > 3\nPink,7,1,turn > 4\nPink,8,1,turn > 5":                       {"Pink=turn > 3|Pink (2)=turn > 5", "handed in twice"},
		"Timestamp,Email,Rule\n3/4/2026 10:30:00,p@x.example,turn > 3\n3/4/2026 9:00:00,p@x.example,turn > 4": {"p@x.example=turn > 3", "and not f:3"},
		"Timestamp,Email,Rule\n3/4/2026 9:00:00,p@x.example,turn > 3\n4/3/2026 9:00:00,p@x.example,turn > 4":  {"p@x.example=turn > 4", "and not f:2"},
		"Name,Email,Rule\nPink,anonymous,turn > 3\nTeal,anonymous,turn > 4":                                   {"Pink=turn > 3|Teal=turn > 4", ""},
		"Ada,\nCy,turn > 3": {"Ada!|Cy=turn > 3", "no rule"},
		"Cy: turn > 9\n- (opp - me) / 8\nDi: turn > 3\n  if me > 1 else False": {"Cy=turn > 9\n- (opp - me) / 8|Di=turn > 3\nif me > 1 else False", ""},
		"Name: Ada\nRule: turn > 3":                                     {"Name!|Rule!", "starts with the pupil's name"},
		"Answer: turn > 3":                                              {"f=turn > 3", ""},
		"Name,Rule\nPink,turn >= 20,5":                                  {"Pink!", "decimal"},
		"Name,Rule\nPink,\x93turn > 9\x94":                              {"Pink!", "as UTF-8"},
		"Name,Rule\nPink,\"turn > 3\nTeal,turn > 4\n":                   {"", "line 2 has a cell that starts with a quote"},
		"#1 Ada: turn > 9\n# Pink: turn > 3\nGold: perfect\nhard":       {"#1 Ada=turn > 9|Gold=perfect|hard=hard", `f:2: "# Pink: turn > 3" is a comment`},
		"Class 7\nPink: twenty\nTeal: easy":                             {"Pink!|Teal=easy", `f:1: "Class 7" is taken for a title`},
		"Pink: if me > opp: turn > 9\nelse: turn > 25\nElse: turn > 3":  {"Pink!|Else=turn > 3", "to choose between"},
		"Pink: turn > 9\n  or me > 50\nTeal:\nturn > 4\nOr Cohen: easy": {"Pink=turn > 9\nor me > 50|Teal=turn > 4|Or Cohen=easy", ""},
		"if me > opp: turn >= 15\nelse: turn >= 25":                     {"", "line 1: to choose between"},
		"Pink: best-reply\nTeal: easy":                                  {"Pink!|Teal=easy", "only play in a duel"},
	} {
		if got, err := readText(text, Options{}); describe(got) != want[0] || !strings.Contains(said(got, err), want[1]) {
			t.Errorf("%q: got %q, %s", text, describe(got), said(got, err))
		}
	}
}

func zipOf(files map[string]string) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(files))) {
		must(must(archive.Create(name)).Write([]byte(files[name])))
	}
	must(0, archive.Close())
	return packed.Bytes()
}

func folderOf(t *testing.T, files map[string]string) string {
	folder := t.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		if strings.HasSuffix(name, "/") {
			must(0, os.MkdirAll(path, 0o755))
			continue
		}
		must(0, os.MkdirAll(filepath.Dir(path), 0o755))
		must(0, os.WriteFile(path, []byte(text), 0o644))
	}
	return folder
}

func TestInAFolderOrAZipEachFileOrSubfolderIsOnePupil(t *testing.T) {
	const attempt = "Pig_rule_%s_attempt_2026-03-04-10-%d-00%s"
	for _, c := range []struct {
		files      map[string]string
		want, said string
	}{
		{map[string]string{
			"Pink.txt": "# my idea\r\nturn >= 20\r\n  or opp > 90\r\n", "Teal.txt": "My rule: Hold at 25", "Teal.md": "\"hard\"\n", "Gold.docx": zipMark,
			"Blue.txt": "", "Grey/a/b.txt": "turn > 9", "Grey/why.txt": "It is safe", ".DS_Store": "\x00", "__MACOSX/Pink.txt": "\x00",
			"list.txt": "Ada: turn > 3\nBo: turn > 4", "Red/": "", "Tan/1.txt": "turn > 3", "Tan/2.txt": "turn > 4",
		}, "Blue!|Gold!|Grey=turn > 9|Pink=# my idea\nturn >= 20\n  or opp > 90|Red!|Tan!|Teal!|Teal (2)=Hold at 25|list!", "1.txt and 2.txt could each"},
		{map[string]string{
			"Ada/rule.txt": "turn => 20", "Ada/example.txt": "hold-at-10", "Bo/rule.docx": zipMark, "Bo/starter.txt": "turn > 1",
			"Cy/V1/r.txt": "turn > 1", "Cy/V2/r.txt": "turn > 2", "Di.html": "<p>turn &gt; 5<sup>2</sup> - <s>1</s>8</p>", "Ed.txt": "When I am behind: turn > 9",
			"Flo.txt": "Flo: turn > 9",
		}, "Ada!|Bo!|Cy!|Di=turn > 5**(2) - 8|Ed!|Flo=turn > 9", filepath.FromSlash("V1/r.txt and V2/r.txt")},
		{map[string]string{"7b/Pink.txt": "turn > 3", "7b/Teal.txt": "turn > 4"}, "Pink=turn > 3|Teal=turn > 4", "only the folder 7b"},
		{map[string]string{"Pink/rule.txt": "turn > 3"}, "Pink=turn > 3", ""},
		{map[string]string{"Form.csv": "Name,Rule\nPink,turn > 3"}, "Pink=turn > 3", "only Form.csv"},
		{map[string]string{
			"Pink Otter_1_assignsubmission_file_/r.txt":                  "turn > 3",
			"Pink Otter_1_assignsubmission_onlinetext_/onlinetext.html":  "<p>Here it is!</p>",
			"Pink Otter_2_assignsubmission_onlinetext_onlinetext.html":   "<body><p>turn&nbsp;&gt; <b>4</b> # mine</p><p>or me &lt; 0<br></p>",
			"Teal O_Heron_3_assignsubmission_file_rule_2_final_v123.txt": "turn > 5",
		}, "Pink Otter=turn > 3|Pink Otter (2)=turn\u00a0> 4 # mine\nor me < 0|Teal O_Heron=turn > 5", "there is none in onlinetext.html"},
		{map[string]string{
			"otterpink_101_9001_rule.txt": "turn > 3", "heronteal_LATE_102_9002_rule-1.txt": "turn > 4", "heronteal_LATE_102_9003_why.pdf": "%PDF-",
			"newtolive_103_text.html": "<title>Pig: rule: Olive Newt</title><h1>Pig: rule: Olive Newt</h1><div><p>turn &gt; 5</p></div>",
		}, "heronteal=turn > 4|Olive Newt=turn > 5|otterpink=turn > 3", ""},
		{map[string]string{
			fmt.Sprintf(attempt, "po", 10, ".txt"): "Name: Pink Otter (po)\n", fmt.Sprintf(attempt, "po", 10, "_r.txt"): "turn > 3",
			fmt.Sprintf(attempt, "po", 20, ".txt"): "Nom : Pink Otter (po)\n", fmt.Sprintf(attempt, "po", 20, "_r.txt"): "turn > 4",
			fmt.Sprintf(attempt, "th", 10, ".txt"): "Name: Teal Heron (th)\nturn > 5", fmt.Sprintf(attempt, "zz", 10, "_r.txt"): "turn > 6",
		}, "Pink Otter=turn > 4|Teal Heron!|zz=turn > 6", "the latest counts"},
	} {
		inFolder, folderErr := Read(folderOf(t, c.files), Options{})
		inZip, zipErr := ReadFrom("f", bytes.NewReader(zipOf(c.files)), Options{})
		for got, text := range map[string]string{"folder " + describe(inFolder): said(inFolder, folderErr), "zip " + describe(inZip): said(inZip, zipErr)} {
			if _, found, _ := strings.Cut(got, " "); found != c.want || !strings.Contains(text, c.said) {
				t.Errorf("got %q, %s\nwant %q", got, text, c.want)
			}
		}
	}
}

func workbookOf(sheets map[string][][]any) []byte {
	book := excelize.NewFile()
	defer book.Close()
	for _, name := range slices.Sorted(maps.Keys(sheets)) {
		must(book.NewSheet(name))
		for i, cells := range sheets[name] {
			must(0, book.SetSheetRow(name, fmt.Sprint("A", i+1), &cells))
		}
		must(0, book.SetSheetVisible(name, !strings.HasPrefix(name, "_")))
	}
	return must(book.WriteToBuffer()).Bytes()
}

func TestAWorkbookIsReadAsItsOneSheetWithRules(t *testing.T) {
	at := time.Date(2026, 3, 4, 9, 0, 0, 0, time.UTC)
	form := [][]any{
		{"ID", "Start time", "Email", "Name", "Your rule"},
		{1, at, "p@x.example", "Pink", "turn > 3"}, {},
		{2, at, "z@x.example", "Zoë", "turn > 4\nor me > 9"},
		{3, at, "p@x.example", "Pink", "turn > 5"},
	}
	sheets := map[string][][]any{"About": {{"Our form"}}, "Form1": form, "_copy": form}
	got, err := ReadFrom("f", bytes.NewReader(workbookOf(sheets)), Options{})
	if describe(got) != "Pink=turn > 5|Zoë=turn > 4\nor me > 9" || !strings.Contains(said(got, err), "f:5: p@x.example handed in twice") {
		t.Errorf("got %q, %s", describe(got), said(got, err))
	}
	sheets["Form2"] = form
	if _, err := ReadFrom("f", bytes.NewReader(workbookOf(sheets)), Options{}); err == nil || !strings.Contains(err.Error(), "Form1, Form2") {
		t.Errorf("got %v", err)
	}
}

// wrongFiles are refused with one message. Each has about so many bytes.
func wrongFiles(size int) map[string]string {
	repeated := func(line string) string { return strings.Repeat(line, size/len(line)) }
	return map[string]string{
		"a log":         repeated("turn 3: rolled 4, total 12\n"),
		"one long line": repeated("turn >= 20 or "),
		"one long rule": "Pink: turn >\n" + repeated("or me > 1\n"),
		"a wide table":  repeated(strings.Repeat("turn > 1 +,", 100) + "\n"),
		"prose":         repeated("The pig went to market.\n"),
		"a picture":     "\x89PNG" + repeated("\x00"),
		"a document":    string(zipOf(map[string]string{"[Content_Types].xml": ""})),
		"a broken zip":  zipMark + repeated("x"),
	}
}

func TestAWrongFileIsRefusedWithOneShortMessage(t *testing.T) {
	for name, text := range wrongFiles(20_000) {
		if got, err := readText(text, Options{}); err == nil || len(said(got, err)) > 500 {
			t.Errorf("%s: got %.600s", name, said(got, err))
		}
	}
}

// The target is at once, however large the file.
func BenchmarkWrongFileOf1MB(b *testing.B) {
	for name, text := range wrongFiles(maxText - 100) {
		b.Run(name, func(b *testing.B) {
			bench.Repeat(b, 3, func() bench.Figures {
				return bench.Figures{"ms": bench.Milliseconds(1, func() {
					if _, err := readText(text, Options{}); err == nil {
						b.Fatal("it was read")
					}
				})}
			})
		})
	}
}
