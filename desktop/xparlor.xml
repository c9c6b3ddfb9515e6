<?xml version="1.0" encoding="UTF-8"?>
<!-- The file types that shared-mime-info lacks. It has SGF, as application/x-go-sgf. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-draughts-pdn">
    <comment>Checkers games</comment>
    <comment xml:lang="cs">Partie dámy</comment>
    <comment xml:lang="de">Damepartien</comment>
    <comment xml:lang="es">Partidas de damas</comment>
    <comment xml:lang="pt_BR">Partidas de damas</comment>
    <comment xml:lang="ru">Шашечные партии</comment>
    <acronym>PDN</acronym>
    <expanded-acronym>Portable Draughts Notation</expanded-acronym>
    <sub-class-of type="text/plain"/>
    <icon name="xdamas"/>
    <glob pattern="*.pdn"/>
  </mime-type>
  <mime-type type="application/x-nogo">
    <comment>Atari Go game</comment>
    <comment xml:lang="cs">Partie atari go</comment>
    <comment xml:lang="de">Atari-Go-Partie</comment>
    <comment xml:lang="es">Partida de Atari Go</comment>
    <comment xml:lang="pt_BR">Partida de Atari Go</comment>
    <comment xml:lang="ru">Партия атари-го</comment>
    <sub-class-of type="text/plain"/>
    <icon name="xnogo"/>
    <glob pattern="*.nogo"/>
  </mime-type>
</mime-info>
