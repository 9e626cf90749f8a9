<?xml version="1.0" encoding="utf-8"?>
<Sector>
  <Name>Harrowmark</Name>
  <X>20</X>
  <Y>20</Y>
  <DataFile Type="TabDelimited">frontier.tab</DataFile>
  <Subsectors>
    <Subsector Index="A">Zowath</Subsector>
    <Subsector Index="B">Thahes</Subsector>
    <Subsector Index="C">Trewam</Subsector>
    <Subsector Index="D">Sastask</Subsector>
    <Subsector Index="E">Caideth</Subsector>
    <Subsector Index="F">Miamath</Subsector>
    <Subsector Index="G">Fethul</Subsector>
    <Subsector Index="H">Hesane</Subsector>
    <Subsector Index="I">Vibrer</Subsector>
    <Subsector Index="J">Nather</Subsector>
    <Subsector Index="K">Peshurn</Subsector>
    <Subsector Index="L">Somar</Subsector>
    <Subsector Index="M">Shekhus</Subsector>
    <Subsector Index="N">Mirax</Subsector>
    <Subsector Index="O">Neyaine</Subsector>
    <Subsector Index="P">Traiwon</Subsector>
  </Subsectors>
  <Allegiances>
    <Allegiance Code="OrEm">Orravane Empire</Allegiance>
    <Allegiance Code="KhAs">Khessari Ascendancy</Allegiance>
    <Allegiance Code="TeLg">Tevrosk League</Allegiance>
    <Allegiance Code="MvDu">Duchy of Mirrovane</Allegiance>
    <Allegiance Code="NaXX">Unaligned</Allegiance>
  </Allegiances>
  <Routes>
    <Route Start="1618" End="1419" Allegiance="OrEm"/>
    <Route Start="1725" End="1728" Allegiance="OrEm"/>
    <Route Start="1728" End="1330" Allegiance="OrEm"/>
    <Route Start="1916" End="1618" Allegiance="OrEm"/>
    <Route Start="1929" End="1831" Allegiance="OrEm"/>
    <Route Start="1929" End="1933" Allegiance="OrEm"/>
    <Route Start="1933" End="1535" Allegiance="OrEm"/>
    <Route Start="2118" End="1916" Allegiance="OrEm"/>
    <Route Start="2123" End="1725" Allegiance="OrEm"/>
    <Route Start="2211" End="1910" Allegiance="OrEm"/>
    <Route Start="2211" End="2108" Allegiance="OrEm"/>
    <Route Start="2211" End="2207" Allegiance="OrEm"/>
    <Route Start="2215" End="2211" Allegiance="OrEm"/>
    <Route Start="2227" End="1929" Allegiance="OrEm"/>
    <Route Start="2418" End="2215" Allegiance="OrEm"/>
    <Route Start="2520" End="2118" Allegiance="OrEm"/>
    <Route Start="2520" End="2418" Allegiance="OrEm"/>
    <Route Start="2520" End="2522" Allegiance="OrEm"/>
    <Route Start="2520" End="2617" Allegiance="OrEm"/>
    <Route Start="2522" End="2123" Allegiance="OrEm"/>
    <Route Start="2522" End="2525" Allegiance="OrEm"/>
    <Route Start="2522" End="2526" Allegiance="OrEm"/>
    <Route Start="2525" End="2227" Allegiance="OrEm"/>
    <Route Start="2526" End="2729" Allegiance="OrEm"/>
    <Route Start="2603" End="2501" Allegiance="OrEm"/>
    <Route Start="2617" End="2715" Allegiance="OrEm"/>
    <Route Start="2707" End="2603" Allegiance="OrEm"/>
    <Route Start="2711" End="2707" Allegiance="OrEm"/>
    <Route Start="2715" End="2711" Allegiance="OrEm"/>
    <Route Start="2729" End="2932" Allegiance="OrEm"/>
    <Route Start="2932" End="2936" Allegiance="OrEm"/>
    <Route Start="2936" End="3139" Allegiance="OrEm"/>
    <Route Start="0508" End="0109" Allegiance="KhAs"/>
    <Route Start="0508" End="0509" Allegiance="KhAs"/>
    <Route Start="0508" End="0611" Allegiance="KhAs"/>
    <Route Start="0508" End="0806" Allegiance="KhAs"/>
    <Route Start="0611" End="0715" Allegiance="KhAs"/>
    <Route Start="0611" End="0912" Allegiance="KhAs"/>
    <Route Start="0715" End="0817" Allegiance="KhAs"/>
    <Route Start="0806" End="1107" Allegiance="KhAs"/>
    <Route Start="0817" End="0820" Allegiance="KhAs"/>
    <Route Start="0817" End="0821" Allegiance="KhAs"/>
    <Route Start="0820" End="1023" Allegiance="KhAs"/>
    <Route Start="0821" End="0524" Allegiance="KhAs"/>
    <Route Start="0912" End="1113" Allegiance="KhAs"/>
    <Route Start="1023" End="1025" Allegiance="KhAs"/>
    <Route Start="0430" End="0532" Allegiance="TeLg"/>
    <Route Start="0939" End="0836" Allegiance="MvDu"/>
  </Routes>
</Sector>
