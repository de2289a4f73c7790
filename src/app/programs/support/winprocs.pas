{ A stand-in for the clock of Turbo Pascal for Windows. It runs fast, so that a pause ends at once. }
unit winprocs;

interface

function GetTickCount: LongInt;

implementation

var
  Ticks: LongInt;

function GetTickCount: LongInt;
begin
  Ticks := Ticks + 100;
  GetTickCount := Ticks;
end;

end.
