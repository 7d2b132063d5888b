// Takes the place of the runtime's java.exe, only so that it has our manifest.
//
// Java passes its arguments and its own path through the system's code page, which loses Chinese
// on an English Windows. The manifest makes that code page UTF-8. Java's own library does the rest.

#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

// As the library jli.dll declares them.
typedef struct {
  char* text;
  unsigned char hasWildcard;
} Argument;
typedef void (*Prepare)(unsigned char hasOwnArguments, unsigned char ignoresArgumentFiles);
typedef void (*Split)(char* commandLine);
typedef int (*Count)(void);
typedef Argument* (*Arguments)(void);
typedef int (*Launch)(int count, char** arguments, int ownCount, const char** own,
                      int classPathCount, const char** classPath, const char* fullVersion,
                      const char* version, const char* program, const char* launcher,
                      unsigned char hasOwnArguments, unsigned char expandsClassPath,
                      unsigned char isWindowed, int unused);

int main(void) {
  HMODULE library = LoadLibraryExW(L"jli.dll", NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
  if (!library) {
    fputs("life: the Java runtime is incomplete. Unpack the whole zip again.\n", stderr);
    return 3;
  }
  ((Prepare)GetProcAddress(library, "JLI_InitArgProcessing"))(FALSE, FALSE);
  ((Split)GetProcAddress(library, "JLI_CmdToArgs"))(GetCommandLineA());
  int count = ((Count)GetProcAddress(library, "JLI_GetStdArgc"))();
  Argument* split = ((Arguments)GetProcAddress(library, "JLI_GetStdArgs"))();
  char** arguments = calloc(count + 1, sizeof(char*));
  for (int i = 0; i < count; i++) arguments[i] = split[i].text;
  Launch launch = (Launch)GetProcAddress(library, "JLI_Launch");
  return launch(count, arguments, 0, NULL, 0, NULL, "", "", "java", "java", FALSE, TRUE, FALSE, 0);
}
