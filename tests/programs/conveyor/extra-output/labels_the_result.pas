var
  m, n, d, i, dau, cuoi, kq: longint;
begin
  read(m, n, d, dau);
  cuoi := dau;
  for i := 2 to m * n do read(cuoi);
  kq := -1;
  if (m * n = 1) or (cuoi - dau >= d) then kq := m + n - 2;
  writeln('Ket qua = ', kq);
end.
