// cellblock.com, which cmd and PowerShell pick before cellblock.exe. They wait for a console program and take its
// exit status, but not for a windowed one, and cellblock.exe is windowed so that a double click opens no console.
#include <windows.h>

#include <stdio.h>
#include <wchar.h>

int main(void) {
    static wchar_t program[32768];
    const DWORD length = GetModuleFileNameW(NULL, program, ARRAYSIZE(program));
    wcscpy(program + length - wcslen(L"exe"), L"exe");

    // However this ends, by Ctrl+C for instance, the program ends with it. What the program starts lives on.
    HANDLE job = CreateJobObjectW(NULL, NULL);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        .BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK};
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);

    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child;
    DWORD status = 2;
    if (CreateProcessW(program, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start, &child)) {
        AssignProcessToJobObject(job, child.hProcess);
        WaitForSingleObject(child.hProcess, INFINITE);
        GetExitCodeProcess(child.hProcess, &status);
    } else {
        fprintf(stderr, "cellblock: cellblock.exe could not be started (error %lu).\n", GetLastError());
    }
    return (int)status;
}
