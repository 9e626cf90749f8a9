<?xml version="1.0" encoding="utf-8"?>
<Sector>
  <Name>Twinfold</Name>
  <X>28</X>
  <Y>20</Y>
  <DataFile Type="TabDelimited">twins.tab</DataFile>
  <Subsectors>
    <Subsector Index="A">Waiwis</Subsector>
    <Subsector Index="B">Lanene</Subsector>
    <Subsector Index="E">Drathax</Subsector>
    <Subsector Index="F">Triamias</Subsector>
  </Subsectors>
  <Allegiances>
    <Allegiance Code="DwRe">Dawnward Republic</Allegiance>
    <Allegiance Code="DkUn">Duskward Union</Allegiance>
    <Allegiance Code="NaXX">Unaligned</Allegiance>
  </Allegiances>
  <Routes>
    <Route Start="0208" End="0111" Allegiance="DwRe"/>
    <Route Start="0506" End="0208" Allegiance="DwRe"/>
    <Route Start="0506" End="0906" Allegiance="DwRe"/>
    <Route Start="0906" End="1103" Allegiance="DwRe"/>
    <Route Start="1513" End="1610" Allegiance="DkUn"/>
    <Route Start="1215" End="1513" Allegiance="DkUn"/>
    <Route Start="1215" End="0815" Allegiance="DkUn"/>
    <Route Start="0815" End="0618" Allegiance="DkUn"/>
  </Routes>
</Sector>
