{ A stand-in for the console unit of Turbo Pascal and PascalABC. A key is a typed line's first character. }
unit crt;
{$mode objfpc}{$H+}

interface

const
  Black = 0; Blue = 1; Green = 2; Cyan = 3; Red = 4; Magenta = 5; Brown = 6; LightGray = 7;
  DarkGray = 8; LightBlue = 9; LightGreen = 10; LightCyan = 11; LightRed = 12; LightMagenta = 13;
  Yellow = 14; White = 15; Blink = 128;
  KeyPressed = True;

var
  TextAttr: Byte;

function ReadKey: Char;
procedure ClrScr;
procedure GotoXY(Column, Row: LongInt);
procedure ClrEol;
procedure CursorOff;
procedure CursorOn;
procedure DoneWinCrt;
procedure NormVideo;
procedure NoSound;
procedure Delay(Milliseconds: LongInt);
procedure Sound(Hertz: LongInt);
procedure TextBackground(Colour: LongInt);
procedure TextColor(Colour: LongInt);

implementation

function ReadKey: Char;
var
  Line: String;
begin
  ReadLn(Line);
  ReadKey := (Line + #13)[1];
end;

procedure ClrScr; begin Write(#10#27'c'); end;
procedure GotoXY(Column, Row: LongInt); begin Write(#27'[', Row, ';', Column, 'H'); end;
procedure ClrEol; begin Write(#27'[K'); end;
procedure CursorOff; begin end;
procedure CursorOn; begin end;
procedure DoneWinCrt; begin Halt; end;
procedure NormVideo; begin end;
procedure NoSound; begin end;
procedure Delay(Milliseconds: LongInt); begin end;
procedure Sound(Hertz: LongInt); begin end;
procedure TextBackground(Colour: LongInt); begin end;
procedure TextColor(Colour: LongInt); begin end;

end.
