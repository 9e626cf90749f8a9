<?xml version="1.0" encoding="utf-8"?>
<Sector>
  <Name>Sundermere</Name>
  <X>22</X>
  <Y>20</Y>
  <DataFile Type="TabDelimited">rebellion.tab</DataFile>
  <Subsectors>
    <Subsector Index="A">Draisten</Subsector>
    <Subsector Index="B">Haipial</Subsector>
    <Subsector Index="C">Sebern</Subsector>
    <Subsector Index="D">Vesiss</Subsector>
    <Subsector Index="E">Trabram</Subsector>
    <Subsector Index="F">Natir</Subsector>
    <Subsector Index="G">Tehiara</Subsector>
    <Subsector Index="H">Waibess</Subsector>
    <Subsector Index="I">Netam</Subsector>
    <Subsector Index="J">Fupin</Subsector>
    <Subsector Index="K">Shayuss</Subsector>
    <Subsector Index="L">Vicond</Subsector>
    <Subsector Index="M">Brurax</Subsector>
    <Subsector Index="N">Shawess</Subsector>
    <Subsector Index="O">Shibem</Subsector>
    <Subsector Index="P">Mastos</Subsector>
  </Subsectors>
  <Allegiances>
    <Allegiance Code="ThLo">Throne Loyalists</Allegiance>
    <Allegiance Code="VePr">Vessarine Pretender's Realm</Allegiance>
    <Allegiance Code="DsDu">Grand Duchy of Dossarine</Allegiance>
  </Allegiances>
  <Routes>
    <Route Start="0331" End="0130" Allegiance="ThLo"/>
    <Route Start="0533" End="0331" Allegiance="ThLo"/>
    <Route Start="0932" End="0930" Allegiance="ThLo"/>
    <Route Start="0935" End="0533" Allegiance="ThLo"/>
    <Route Start="0935" End="0737" Allegiance="ThLo"/>
    <Route Start="0935" End="0932" Allegiance="ThLo"/>
    <Route Start="1337" End="0935" Allegiance="ThLo"/>
    <Route Start="1628" End="1825" Allegiance="ThLo"/>
    <Route Start="1632" End="1628" Allegiance="ThLo"/>
    <Route Start="1632" End="2032" Allegiance="ThLo"/>
    <Route Start="1636" End="1632" Allegiance="ThLo"/>
    <Route Start="1639" End="1201" EndOffsetY="1" Allegiance="ThLo"/>
    <Route Start="1639" End="1337" Allegiance="ThLo"/>
    <Route Start="1639" End="1636" Allegiance="ThLo"/>
    <Route Start="1639" End="1702" EndOffsetY="1" Allegiance="ThLo"/>
    <Route Start="1639" End="2039" Allegiance="ThLo"/>
    <Route Start="2039" End="2138" Allegiance="ThLo"/>
    <Route Start="2039" End="2339" Allegiance="ThLo"/>
    <Route Start="2039" End="2401" EndOffsetY="1" Allegiance="ThLo"/>
    <Route Start="2138" End="2234" Allegiance="ThLo"/>
    <Route Start="2234" End="2532" Allegiance="ThLo"/>
    <Route Start="2339" End="2537" Allegiance="ThLo"/>
    <Route Start="2532" End="2930" Allegiance="ThLo"/>
    <Route Start="2537" End="2635" Allegiance="ThLo"/>
    <Route Start="2930" End="3227" Allegiance="ThLo"/>
    <Route Start="1608" End="1604" Allegiance="VePr"/>
    <Route Start="1815" End="1517" Allegiance="VePr"/>
    <Route Start="1815" End="2018" Allegiance="VePr"/>
    <Route Start="1911" End="1608" Allegiance="VePr"/>
    <Route Start="1911" End="2108" Allegiance="VePr"/>
    <Route Start="2213" End="1815" Allegiance="VePr"/>
    <Route Start="2213" End="1911" Allegiance="VePr"/>
    <Route Start="2213" End="2114" Allegiance="VePr"/>
    <Route Start="2213" End="2317" Allegiance="VePr"/>
    <Route Start="2213" End="2412" Allegiance="VePr"/>
    <Route Start="2317" End="2319" Allegiance="VePr"/>
    <Route Start="2317" End="2719" Allegiance="VePr"/>
    <Route Start="2319" End="2422" Allegiance="VePr"/>
    <Route Start="2412" End="2609" Allegiance="VePr"/>
    <Route Start="2412" End="2713" Allegiance="VePr"/>
    <Route Start="2713" End="3014" Allegiance="VePr"/>
    <Route Start="2719" End="2821" Allegiance="VePr"/>
    <Route Start="2821" End="3223" Allegiance="VePr"/>
    <Route Start="0425" End="0126" Allegiance="DsDu"/>
    <Route Start="0514" End="0410" Allegiance="DsDu"/>
    <Route Start="0622" End="0425" Allegiance="DsDu"/>
    <Route Start="0819" End="0622" Allegiance="DsDu"/>
    <Route Start="0909" End="1206" Allegiance="DsDu"/>
    <Route Start="0916" End="0514" Allegiance="DsDu"/>
    <Route Start="0916" End="0614" Allegiance="DsDu"/>
    <Route Start="0916" End="0819" Allegiance="DsDu"/>
    <Route Start="0916" End="1014" Allegiance="DsDu"/>
    <Route Start="0916" End="1019" Allegiance="DsDu"/>
    <Route Start="1011" End="0909" Allegiance="DsDu"/>
    <Route Start="1014" End="1011" Allegiance="DsDu"/>
    <Route Start="1019" End="1122" Allegiance="DsDu"/>
  </Routes>
</Sector>
