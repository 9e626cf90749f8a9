<?xml version="1.0" encoding="utf-8"?>
<Sector>
  <Name>Crownhollow</Name>
  <X>24</X>
  <Y>20</Y>
  <DataFile Type="TabDelimited">throne.tab</DataFile>
  <Subsectors>
    <Subsector Index="A">Hevar</Subsector>
    <Subsector Index="B">Sadrind</Subsector>
    <Subsector Index="C">Khacaix</Subsector>
    <Subsector Index="D">Roshiand</Subsector>
    <Subsector Index="E">Shogern</Subsector>
    <Subsector Index="F">Tinex</Subsector>
    <Subsector Index="G">Wofar</Subsector>
    <Subsector Index="H">Nodiar</Subsector>
    <Subsector Index="I">Wekhern</Subsector>
    <Subsector Index="J">Terul</Subsector>
    <Subsector Index="K">Havim</Subsector>
    <Subsector Index="L">Farera</Subsector>
    <Subsector Index="M">Kusiss</Subsector>
    <Subsector Index="N">Tegiax</Subsector>
    <Subsector Index="O">Gikaind</Subsector>
    <Subsector Index="P">Nesas</Subsector>
  </Subsectors>
  <Allegiances>
    <Allegiance Code="AuEm">Aurrelane Empire</Allegiance>
  </Allegiances>
  <Routes>
    <Route Start="0408" End="0606" Allegiance="AuEm"/>
    <Route Start="0512" End="0408" Allegiance="AuEm"/>
    <Route Start="0516" End="0512" Allegiance="AuEm"/>
    <Route Start="0817" End="0516" Allegiance="AuEm"/>
    <Route Start="0830" End="0530" Allegiance="AuEm"/>
    <Route Start="0830" End="0533" Allegiance="AuEm"/>
    <Route Start="1020" End="0817" Allegiance="AuEm"/>
    <Route Start="1027" End="0830" Allegiance="AuEm"/>
    <Route Start="1027" End="1130" Allegiance="AuEm"/>
    <Route Start="1130" End="1432" Allegiance="AuEm"/>
    <Route Start="1309" End="1106" Allegiance="AuEm"/>
    <Route Start="1313" End="1309" Allegiance="AuEm"/>
    <Route Start="1322" End="1020" Allegiance="AuEm"/>
    <Route Start="1335" End="1037" Allegiance="AuEm"/>
    <Route Start="1425" End="1027" Allegiance="AuEm"/>
    <Route Start="1432" End="1335" Allegiance="AuEm"/>
    <Route Start="1517" End="1214" Allegiance="AuEm"/>
    <Route Start="1622" End="1322" Allegiance="AuEm"/>
    <Route Start="1622" End="1425" Allegiance="AuEm"/>
    <Route Start="1622" End="1922" Allegiance="AuEm"/>
    <Route Start="1622" End="1925" Allegiance="AuEm"/>
    <Route Start="1715" End="1313" Allegiance="AuEm"/>
    <Route Start="1918" End="1715" Allegiance="AuEm"/>
    <Route Start="1919" End="1517" Allegiance="AuEm"/>
    <Route Start="1922" End="1918" Allegiance="AuEm"/>
    <Route Start="1922" End="1919" Allegiance="AuEm"/>
    <Route Start="1922" End="2018" Allegiance="AuEm"/>
    <Route Start="1922" End="2219" Allegiance="AuEm"/>
    <Route Start="1922" End="2324" Allegiance="AuEm"/>
    <Route Start="1925" End="2227" Allegiance="AuEm"/>
    <Route Start="2011" End="2208" Allegiance="AuEm"/>
    <Route Start="2014" End="2011" Allegiance="AuEm"/>
    <Route Start="2018" End="2014" Allegiance="AuEm"/>
    <Route Start="2018" End="2115" Allegiance="AuEm"/>
    <Route Start="2115" End="2513" Allegiance="AuEm"/>
    <Route Start="2208" End="2608" Allegiance="AuEm"/>
    <Route Start="2219" End="2618" Allegiance="AuEm"/>
    <Route Start="2227" End="2230" Allegiance="AuEm"/>
    <Route Start="2230" End="2232" Allegiance="AuEm"/>
    <Route Start="2230" End="2234" Allegiance="AuEm"/>
    <Route Start="2232" End="2534" Allegiance="AuEm"/>
    <Route Start="2324" End="2726" Allegiance="AuEm"/>
    <Route Start="2505" End="2602" Allegiance="AuEm"/>
    <Route Start="2509" End="2505" Allegiance="AuEm"/>
    <Route Start="2513" End="2509" Allegiance="AuEm"/>
    <Route Start="2618" End="3016" Allegiance="AuEm"/>
    <Route Start="2726" End="2825" Allegiance="AuEm"/>
    <Route Start="3016" End="3214" Allegiance="AuEm"/>
  </Routes>
</Sector>
