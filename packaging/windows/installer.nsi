; The Windows installer. It installs for one user, and so needs no administrator.
; make-installer defines VERSION, OUTPUT, ICON, PICTURE, the folder FILES, and REMOVALS: a script that deletes those files.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

Name Cellblock
OutFile "${OUTPUT}"
BrandingText "Cellblock ${VERSION}"

!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Cellblock"
!define PATH_KEY "Software\Microsoft\Windows\CurrentVersion\App Paths\cellblock.exe"
!define PROGRAM "$INSTDIR\bin\cellblock.exe"
!define UNINSTALLER "$INSTDIR\uninstall.exe"
InstallDir "$LOCALAPPDATA\Programs\Cellblock"
InstallDirRegKey HKCU "${APP_KEY}" InstallLocation

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_LICENSEPAGE_BUTTON $(^NextBtn)
!define MUI_LICENSEPAGE_TEXT_BOTTOM $(FreeSoftware)
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_LICENSE "${FILES}/LICENSE.txt"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The language is the system's, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!macro Text NAME ENGLISH CHINESE
    LangString ${NAME} ${LANG_ENGLISH} "${ENGLISH}"
    LangString ${NAME} ${LANG_SIMPCHINESE} "${CHINESE}"
!macroend
!insertmacro Text FreeSoftware \
    "Cellblock is free software. The licences of its libraries are installed with it." \
    "Cellblock 是依此许可证发布的自由软件。其中各程序库的许可证会一并安装。"
!insertmacro Text Running "Cellblock is running. Close it, then try again." "Cellblock 正在运行。请先关闭它，然后重试。"
!insertmacro Text Purpose "Design, playtest and check game levels" "设计、试玩并检查游戏关卡"
!insertmacro Text Level "Cellblock level" "Cellblock 关卡"
!insertmacro Text Pack "Cellblock level pack" "Cellblock 关卡包"
!insertmacro Text Save "Cellblock saved game" "Cellblock 存档"
!insertmacro Text Play "&Play" "游玩(&P)"

VIProductVersion ${VERSION}.0
VIAddVersionKey /LANG=0 ProductName Cellblock
VIAddVersionKey /LANG=0 FileDescription "Cellblock installer"
VIAddVersionKey /LANG=0 FileVersion ${VERSION}
VIAddVersionKey /LANG=0 LegalCopyright "Cellblock maintainers, GPL-3.0-or-later"

; A running program can be neither replaced nor deleted, which would leave the work half done.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "${PROGRAM}"
        ClearErrors
        Delete "${PROGRAM}"
        ${If} ${Errors}
        ${AndIf} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(Running) /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro Associate SUFFIX NAME
    WriteRegStr HKCU Software\Classes\.${SUFFIX} "" Cellblock.${SUFFIX}
    WriteRegStr HKCU Software\Classes\Cellblock.${SUFFIX} "" "${NAME}"
    WriteRegStr HKCU Software\Classes\Cellblock.${SUFFIX}\DefaultIcon "" "${PROGRAM},0"
    WriteRegStr HKCU Software\Classes\Cellblock.${SUFFIX}\shell "" open
    WriteRegStr HKCU Software\Classes\Cellblock.${SUFFIX}\shell\open\command "" '"${PROGRAM}" "%1"'
    WriteRegStr HKCU Software\Classes\Cellblock.${SUFFIX}\shell\play "" $(Play)
    WriteRegStr HKCU Software\Classes\Cellblock.${SUFFIX}\shell\play\command "" '"${PROGRAM}" play "%1"'
!macroend

; A suffix that another program has taken since stays that program's.
!macro Dissociate SUFFIX
    DeleteRegKey HKCU Software\Classes\Cellblock.${SUFFIX}
    ReadRegStr $0 HKCU Software\Classes\.${SUFFIX} ""
    ${If} $0 == Cellblock.${SUFFIX}
        DeleteRegValue HKCU Software\Classes\.${SUFFIX} ""
        DeleteRegKey /ifempty HKCU Software\Classes\.${SUFFIX}
    ${EndIf}
!macroend

Section
    !insertmacro WaitUntilClosed
    ; An older version may have files that this one lacks. With _?= its uninstaller runs in place, and is waited for.
    ReadRegStr $0 HKCU "${APP_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
        ExecWait '"${UNINSTALLER}" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath $INSTDIR
    File /r "${FILES}/*"
    WriteUninstaller "${UNINSTALLER}"

    SetOutPath $DOCUMENTS ; Where the shortcut starts, and so the first file dialog.
    CreateShortcut "$SMPROGRAMS\Cellblock.lnk" "${PROGRAM}" "" "" "" "" "" $(Purpose)
    !insertmacro Associate cblevel $(Level)
    !insertmacro Associate cbpack $(Pack)
    !insertmacro Associate cbsave $(Save)
    ${RefreshShellIcons}
    WriteRegStr HKCU "${PATH_KEY}" "" "${PROGRAM}"

    WriteRegStr HKCU "${APP_KEY}" DisplayName Cellblock
    WriteRegStr HKCU "${APP_KEY}" DisplayVersion ${VERSION}
    WriteRegStr HKCU "${APP_KEY}" DisplayIcon "${PROGRAM},0"
    WriteRegStr HKCU "${APP_KEY}" Publisher "Cellblock maintainers"
    WriteRegStr HKCU "${APP_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${APP_KEY}" UninstallString '"${UNINSTALLER}"'
    WriteRegStr HKCU "${APP_KEY}" QuietUninstallString '"${UNINSTALLER}" /S'
    WriteRegDWORD HKCU "${APP_KEY}" NoModify 1
    WriteRegDWORD HKCU "${APP_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${APP_KEY}" EstimatedSize $0
SectionEnd

; Settings, saved games and whatever the user has put in the folder stay.
Section Uninstall
    !insertmacro WaitUntilClosed
    Delete "${UNINSTALLER}"
    !include "${REMOVALS}"

    ; A later installation in another folder has taken these over.
    ReadRegStr $0 HKCU "${APP_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
        Delete "$SMPROGRAMS\Cellblock.lnk"
        !insertmacro Dissociate cblevel
        !insertmacro Dissociate cbpack
        !insertmacro Dissociate cbsave
        ${RefreshShellIcons}
        DeleteRegKey HKCU "${PATH_KEY}"
        DeleteRegKey HKCU "${APP_KEY}"
    ${EndIf}
SectionEnd
