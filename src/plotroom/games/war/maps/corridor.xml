<?xml version="1.0" encoding="utf-8"?>
<Sector>
  <Name>The Narrows of Ketherne</Name>
  <X>26</X>
  <Y>20</Y>
  <DataFile Type="TabDelimited">corridor.tab</DataFile>
  <Subsectors>
    <Subsector Index="A">Mialeth</Subsector>
    <Subsector Index="B">Dratair</Subsector>
    <Subsector Index="C">Molel</Subsector>
    <Subsector Index="D">Mitrine</Subsector>
    <Subsector Index="E">Sukex</Subsector>
    <Subsector Index="F">Drafin</Subsector>
    <Subsector Index="G">Degain</Subsector>
    <Subsector Index="H">Trifine</Subsector>
    <Subsector Index="I">Yaiyes</Subsector>
    <Subsector Index="J">Pithial</Subsector>
    <Subsector Index="K">Bodrox</Subsector>
    <Subsector Index="L">Bomel</Subsector>
    <Subsector Index="M">Stabrarn</Subsector>
    <Subsector Index="N">Viastisk</Subsector>
    <Subsector Index="O">Kekol</Subsector>
    <Subsector Index="P">Bropel</Subsector>
  </Subsectors>
  <Allegiances>
    <Allegiance Code="CyEm">Cyrrandine Empire</Allegiance>
    <Allegiance Code="RdPk">Redmaw Pack</Allegiance>
    <Allegiance Code="GhRv">Ghazkul Reavers</Allegiance>
    <Allegiance Code="BkSt">Brakka Starholds</Allegiance>
    <Allegiance Code="UrHo">Urrgath Horde</Allegiance>
    <Allegiance Code="SkCo">Skarrow Corsairs</Allegiance>
    <Allegiance Code="NaXX">Unaligned</Allegiance>
  </Allegiances>
  <Routes>
    <Route Start="0723" End="0524" Allegiance="CyEm"/>
    <Route Start="0819" End="0520" Allegiance="CyEm"/>
    <Route Start="1121" End="0723" Allegiance="CyEm"/>
    <Route Start="1121" End="0819" Allegiance="CyEm"/>
    <Route Start="1421" End="1121" Allegiance="CyEm"/>
    <Route Start="1518" End="1516" Allegiance="CyEm"/>
    <Route Start="1720" End="2017" Allegiance="CyEm"/>
    <Route Start="1721" End="1421" Allegiance="CyEm"/>
    <Route Start="1721" End="1518" Allegiance="CyEm"/>
    <Route Start="1721" End="1720" Allegiance="CyEm"/>
    <Route Start="1721" End="1924" Allegiance="CyEm"/>
    <Route Start="1721" End="2023" Allegiance="CyEm"/>
    <Route Start="1924" End="2323" Allegiance="CyEm"/>
    <Route Start="2017" End="2316" Allegiance="CyEm"/>
    <Route Start="2023" End="2421" Allegiance="CyEm"/>
    <Route Start="2323" End="2625" Allegiance="CyEm"/>
    <Route Start="2421" End="2819" Allegiance="CyEm"/>
    <Route Start="0903" End="0705" Allegiance="GhRv"/>
    <Route Start="1704" End="1404" Allegiance="BkSt"/>
    <Route Start="2303" End="2506" Allegiance="UrHo"/>
    <Route Start="2506" End="2509" Allegiance="UrHo"/>
  </Routes>
</Sector>
