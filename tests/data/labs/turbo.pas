program Krestiki;
uses wincrt, winprocs;
var
  a: array[0..8] of char;
  i, r, c, hod: integer;
begin
  i := GetTickCount;
  for i := 0 to 8 do a[i] := ' ';
  for hod := 1 to 5 do
  begin
    ClrScr;
    for i := 0 to 2 do writeln('|', a[3 * i], '|', a[3 * i + 1], '|', a[3 * i + 2], '|');
    write('Row (0-2): '); readln(r);
    write('Column (0-2): '); readln(c);
    a[3 * r + c] := 'X';
    Delay(1000);
    i := 0;
    while (i < 8) and (a[i] <> ' ') do i := i + 1;
    a[i] := '0';
  end;
end.
