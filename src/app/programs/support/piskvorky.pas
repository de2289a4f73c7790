{ Comes before every Pascal submission: it shows each question at once, and keeps the grader's seed. }
unit piskvorky;
{$mode objfpc}{$H+}

interface

procedure Randomize;

{ PascalABC.NET's. }
function Random(Least, Most: LongInt): LongInt; overload;

implementation

uses SysUtils;

procedure Randomize;
begin
end;

function Random(Least, Most: LongInt): LongInt;
begin
  Random := Least + System.Random(Most - Least + 1);
end;

initialization
  RandSeed := StrToIntDef(GetEnvironmentVariable('PISKVORKY_SEED'), 1);
  TextRec(Output).FlushFunc := TextRec(Output).InOutFunc;
end.
