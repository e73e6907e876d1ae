var Du=Object.defineProperty;var gi=e=>{throw TypeError(e)};var zu=(e,t,n)=>t in e?Du(e,t,{enumerable:!0,configurable:!0,writable:!0,value:n}):e[t]=n;var ge=(e,t,n)=>zu(e,typeof t!="symbol"?t+"":t,n),Bs=(e,t,n)=>t.has(e)||gi("Cannot "+n);var b=(e,t,n)=>(Bs(e,t,"read from private field"),n?n.call(e):t.get(e)),R=(e,t,n)=>t.has(e)?gi("Cannot add the same private member more than once"):t instanceof WeakSet?t.add(e):t.set(e,n),N=(e,t,n,o)=>(Bs(e,t,"write to private field"),o?o.call(e,n):t.set(e,n),n),v=(e,t,n)=>(Bs(e,t,"access private method"),n);var Os=(e,t,n,o)=>({set _(s){N(e,t,s,n)},get _(){return b(e,t,o)}});var X,_i,Ru,ye,Ls,bo,bi,yo,xi,Ds,Ts,Nu,Bn=Symbol.for("pv"),xo={},vo=[],Pu=/^m(i|n|o|s|text|space)$/,vi=Array.isArray,zs=vo.slice,Ie=Object.assign;function Ce(e){e&&e.parentNode&&e.remove()}function ki(e,t,n){var o,s,r,i={},a=arguments.length;for(r in t)r=="key"?o=t[r]:r=="ref"&&typeof e!="function"?s=t[r]:i[r]=t[r];return a>2&&(i.children=a>3?zs.call(arguments,2):n),In(e,i,o,s,null)}function In(e,t,n,o,s){var r={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Bn,__v:s||++_i,__i:-1,__u:0};return!s&&X.vnode&&X.vnode(r),r}function ko(e){return e.children}function wo(e,t){this.props=e,this.context=t,this.__g=0}function Be(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&Be(e.__,e.__i+1)}function yi(e){(8&e.__g||(e.__g|=8,ye.push(e),bo++))&&Ls==X.debounceRendering||((Ls=X.debounceRendering)||queueMicrotask)(Mi)}function Mi(){try{for(var e,t,n,o,s,r,i,a=1;ye.length;)if(X.__k&&X.__k(),ye.length>a&&ye.sort(bi),e=ye.shift(),a=ye.length,e&&8&e.__g&&(s=e.__P)&&(o=(t=e.__v).__e,r=[],i=[],(n=Ie({constructor:Bn},t)).__v=t.__v+1,X.vnode&&X.vnode(n),Rs(s,n,t,e.__n,s.namespaceURI,32&t.__u?[o]:null,r,o||Be(t),32&t.__u,i),n.__v=t.__v,n.__.__k[n.__i]=n,Ii(r,n,i),t.__=t.__e=null,n.__e!=o))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(c){return c&&(n.__e=c.__e)})}finally{(bo=ye.length)&&(Ls||queueMicrotask)(Mi)}}function Si(e,t,n,o,s,r,i,a,c,u,f){var d,h,p,A,$,g,y,_=o.__k||vo;for(vi(t)||(t=[t]),c=Uu(n,t,_,c,g=t.length),d=0;d<g;d++)(p=n.__k[d])!=null&&(h=~p.__i&&_[p.__i]||xo,p.__i=d,y=Rs(e,p,h,s,r,i,a,c,u,f),A=p.__e,(h.ref!=p.ref||8&h.__u)&&(h.ref&&Ns(h.ref,null,p,h),p.ref&&f.push(p.ref,p.__c||A,p)),$=$||A,!(4&p.__u)||p.__v&&c&&c==h.__e&&typeof p.type=="function"?typeof p.type=="function"&&y!==void 0?c=y:A&&(c=A.nextSibling):c=Ei(p,c,e,!h.__v),h.__&&(h.__=h.__e=null),p.__u&=-21);return n.__e=$,c}function Uu(e,t,n,o,s){var r,i,a,c,u,f,d,h,p,A=n.length,$=A,g=0,y=0,_=e.__k=Array(s);for(r=0;r<s;r++)(i=t[r])!=null&&typeof i!="boolean"&&typeof i!="function"?(typeof i!="object"||i.constructor===String?i=_[r]=In(null,i):vi(i)?i=_[r]=In(ko,{children:i}):i.constructor===Bn&&i.__b?i=_[r]=In(i.type,i.props,i.key,i.ref,i.__v):_[r]=i,c=r+g,i.__=e,i.__b=e.__b+1,a=null,~(u=i.__i=Fu(i,n,c,$))&&($--,(a=n[u])&&(a.__u|=2)),a&&a.__v?(i.__u|=16,u==c-1?g--:u==c+1?g++:u!=c&&(u>c?g--:g++,y=1)):(~u||(s>A?g--:s<A&&g++),typeof i.type!="function"&&(i.__u|=4))):_[r]=null;if(y){for(f=[],d=[],r=0;r<s;r++)if((i=_[r])&&16&i.__u){for(g=0,h=f.length;g<h;)f[p=g+h>>1]<i.__i?g=p+1:h=p;f[g]=i.__i,d[r]=g+1}for(g=f.length;r--;)d[r]&&(d[r]==g?g--:_[r].__u|=4)}if($)for(r=0;r<A;r++)!(a=n[r])||2&a.__u||(a.__e==o&&(o=Be(a)),Ps(a,a));return o}function Ei(e,t,n,o){var s,r,i,a,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(r=0;r<s.length;r++)(i=s[r])&&(i.__=e,t=Ei(i,t,n,!1));return t}for(t&&!t.parentNode&&(t=Be(e))&&!t.parentNode&&(t=null),a=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(a!=c&&(!o&&n.moveBefore&&a.parentNode?n.moveBefore(a,t):n.insertBefore(a,t||null)),t=a;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Fu(e,t,n,o){var s,r=e.key,i=e.type,a=t[n],c=a&&!(2&a.__u);if(a===null&&r==null||c&&r==a.key&&i==a.type)return n;if(o>(c?1:0)){for(s=n-1;s>=0;s--)if((a=t[s])&&!(2&a.__u)&&r==a.key&&i==a.type)return s;for(s=n+1;s<t.length;s++)if((a=t[s])&&!(2&a.__u)&&r==a.key&&i==a.type)return s}return-1}function wi(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function go(e,t,n,o,s){var r,i;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.cssText=o=""),o)for(t in o)n&&t in n||wi(e.style,t);if(n)for(t in n)o&&n[t]===o[t]||wi(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof o=="function"||(i=Ts[t]||(Ts[t]=ju(t)),(e.__a||(e.__a={}))[t]=Ds,r=t!=(t=t.replace(xi,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,i,r):e.removeEventListener(t,i,r));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n==null?"":n)}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function ju(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[yo]==null)t[yo]=Ds++;else if(t[yo]<this.__a[e])return;return n(X.event?X.event(t):t)}}}function Rs(e,t,n,o,s,r,i,a,c,u){var f,d,h,p,A,$,g,y,_,M,x,I,T,H,U,K,j,S,z=t.type;if(t.constructor!==Bn)return null;128&n.__u&&(c=32&n.__u,f=n.__c.__z)&&(t.__u|=c,d=r=[],f.nodeType==8?a=_o(f,r):r.push(f),a=r[0]||a),(f=X.__b)&&f(t);t:if(typeof z=="function"){h=i.length;try{if(y=t.props,_=(f=z.prototype)&&f.render,M=(f=z.contextType)&&o[f.__c],x=f?M?M.props.value:f.__:o,(p=n.__c)?(t.__c=p,2&p.__g&&(p.__g|=1)):(_?t.__c=p=new z(y,x):(t.__c=p=new wo(y,x),p.constructor=z,p.render=Gu),M&&M.sub(p),p.state||(p.state={}),p.__n=o,p.__g|=8,p.__h=[],p.__k=[]),_&&(p.__s||(p.__s=p.state),z.getDerivedStateFromProps&&(p.__s==p.state&&(p.__s=Ie({},p.__s)),Ie(p.__s,z.getDerivedStateFromProps(y,p.__s)))),A=p.props,$=p.state,p.__v=t,n.__c){if(y!==A&&_&&!z.getDerivedStateFromProps&&p.componentWillReceiveProps&&p.componentWillReceiveProps(y,x),t.__v==n.__v&&!(8&p.__g)||!(4&p.__g)&&p.shouldComponentUpdate&&p.shouldComponentUpdate(y,p.__s,x)===!1){t.__v!=n.__v&&(p.props=y,p.state=p.__s,p.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(V){V&&(V.__=t)}),vo.push.apply(p.__h,p.__k),p.__k=[],p.__h.length&&i.push(p),a=Be(n);break t}p.componentWillUpdate&&p.componentWillUpdate(y,p.__s,x),_&&p.componentDidUpdate&&p.__h.push(function(){p.componentDidUpdate(A,$,g)})}else _&&!z.getDerivedStateFromProps&&p.componentWillMount&&p.componentWillMount(),_&&p.componentDidMount&&p.__h.push(p.componentDidMount);p.context=x,p.props=y,p.__P=e,p.__g&=-5,I=X.__r,T=_?1:25;do p.__g&=-9,I&&I(t),f=p.render(p.props,p.state=p.__s,p.context);while(8&p.__g&&--T);_&&(vo.push.apply(p.__h,p.__k),p.__k=[]),p.state=p.__s,p.getChildContext&&(o=Ie({},o,p.getChildContext())),_&&n.__c&&p.getSnapshotBeforeUpdate&&(g=p.getSnapshotBeforeUpdate(A,$)),H=f&&f.type===ko&&f.key==null?f.props.children:f,y.__P&&(f=a,s=(e=y.__P).namespaceURI,c=r=null,n.props&&n.props.__P!=e&&(n.__k.some(function(V){V&&Ps(V,V)}),n.__k=null),a=n.__k&&Be(n,0)),a=Si(e,H,t,n,o,s,r,i,a,c,u),y.__P&&(t.__e=null,a=f),t.__u&=-161,d&&d.some(Ce),p.__h.length&&i.push(p),1&p.__g&&(p.__g&=-4)}catch(V){if(i.length=h,t.__v=null,c||r)if(V&&V.then){if(t.__u|=128|c,r){for(~(j=r.indexOf(a||void 0))||(j=r.length);(S=r[j-1])&&S.nodeType==8;)j--;for(;j<r.length;j++)if(S=r[j])if(r[j]=null,U){if(S==K)break}else{if(S.nodeType!=8)break;S.data.startsWith("$s")&&(K=_o(U=S))}}if(!U){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;U=a}(f=_o(U=t.__c.__z||(t.__c.__z=U)))?(t.__e=U,a=f):t.__e=a,a=a&&a.nextSibling}else r&&r.some(Ce);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(P){P&&(P.__=t)}),V&&V.then||Ci(t),(f=n.__c)&&f.__v!=t&&((t.__c=f).__v=t),X.__e(V,t,n)}}else a=t.__e=Wu(n.__e,t,n,o,s,r,i,c,u,e);return(f=X.diffed)&&f(t),a}function _o(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function Ci(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Ci))}function Ii(e,t,n){for(var o=0;o<n.length;)Ns(n[o++],n[o++],n[o++]);X.__c&&X.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(r){r.call(s)})}catch(r){X.__e(r,s.__v)}})}function Wu(e,t,n,o,s,r,i,a,c,u){var f,d,h,p,A,$,g,y,_=n.props||xo,M=t.props,x=t.type;if(x=="svg"?s="http://www.w3.org/2000/svg":x=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),r){for(f=0;f<r.length;f++)if((A=r[f])&&(x?A.localName==x:A.nodeType==3)){e=A,r[f]=null;break}}if(!e){if(y=u.ownerDocument||document,!x)return y.createTextNode(M);e=y.createElementNS(s,x,M.is?M:u),a&&(X.__m&&X.__m(t,r),a=!1),r=null}if(x){if(u=x=="template"&&e.content||e,r=x=="textarea"&&M.defaultValue!=null?null:r&&zs.call(u.childNodes),!a&&r)for(_={},f=0;f<e.attributes.length;f++)_[(A=e.attributes[f]).name]=A.value;for(f in _)A=_[f],f=="dangerouslySetInnerHTML"?h=A:f=="children"||f in M||f=="value"&&"defaultValue"in M||f=="checked"&&"defaultChecked"in M||go(e,f,null,A,s);for(f in M)A=M[f],f=="children"?p=A:f=="dangerouslySetInnerHTML"?d=A:f=="value"?$=A:f=="checked"?g=A:a&&typeof A!="function"||_[f]===A||go(e,f,A,_[f],s);d?(a||h&&(d.__html==h.__html||d.__html==e.innerHTML)||(e.innerHTML=d.__html),t.__k=[]):(h&&(e.textContent=""),(x=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&Pu.test(x))&&(s="http://www.w3.org/1999/xhtml"),Si(u,p,t,n,o,s,r,i,r?r[0]:n.__k&&Be(n,0),a,c),r&&r.some(Ce)),a&&x!="textarea"||(f="value",x=="progress"&&$==null?e.removeAttribute(f):$==null||$===e[f]&&(x!="progress"||$)||go(e,f,$,_[f],s),f="checked",g!=null&&g!=e[f]&&go(e,f,g,_[f],s))}else _===M||a&&e.data==M||(e.data=M);return e}function Ns(e,t,n,o){try{typeof e=="function"?t?t.__x=e(t)||1:o&&(o=o.__c||o.__e)&&(t=o.__x)&&(o.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){X.__e(s,n)}}function Ps(e,t,n){var o,s,r,i;if(X.unmount&&X.unmount(e),!(o=e.ref)||o.current&&o.current!=e.__e||Ns(o,null,t,e),o=e.__c){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(a){X.__e(a,t)}o.__P=o.__n=null}if(o=e.__k)for(i=0;i<o.length;i++)o[i]&&Ps(o[i],t,typeof e.type!="function"||n&&!e.props.__P);n||((o=e.__c)&&(o=o.__z)&&(s=_o(o,r=[]))&&(o==e.__e&&r.some(Ce),Ce(s),Ce(o)),Ce(e.__e)),e.__e=e.__c=e.__=null}function Gu(e,t,n){return this.constructor(e,n)}function On(e,t){var n,o,s,r;X.__&&X.__(e,t),t.nodeType==9&&(t=t.documentElement),o=(n=e&&32&e.__u)?null:t.__k,t.__k=In(ko,{children:[e]}),s=[],r=[],Rs(t,t.__k,o||xo,xo,t.namespaceURI,o?null:t.firstChild?zs.call(t.childNodes):null,s,o?o.__e:t.firstChild,n,r),Ii(s,t.__k,r),t.__k.props.children=null}X={__e:function(e,t,n,o){for(var s,r,i;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((i=(r=s.constructor)&&r.getDerivedStateFromError)&&s.setState(r.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,o||{}),i=1),i&&8&s.__g)return void(s.__g|=2)}catch(a){e=a}}throw bo=0,e}},_i=0,Ru=function(e){return e!=null&&e.constructor===Bn},wo.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=Ie({},this.state)),typeof e=="function"&&(e=e(Ie({},n),this.props)),e&&(Ie(n,e),this.__v&&(t&&this.__k.push(t),yi(this)))},wo.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),yi(this))},wo.prototype.render=ko,ye=[],bo=0,bi=function(e,t){return e.__v.__b-t.__v.__b},yo=Symbol(),xi=/(PointerCapture)$|Capture$/i,Ds=0,Ts={},Nu=0;var Ni,Ot,Bi,Us=Object.is,Mo=0,Pi=[],So=[],pt=X,Oi=pt.__r,Li=pt.diffed,Ti=pt.__c,Di=pt.unmount;function Eo(e){var t=Ni++;pt.__h&&pt.__h(Ot,t,Mo||e),Mo=0;var n=Ot.__H||(Ot.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function w(e){return Mo=1,Hu(Fi,e)}function Hu(e,t,n){var o,s=Eo(2);return s.t=e,s.__c||(s.__=[n?n(t):Fi(void 0,t),function(r){var i=(s.__N||s.__)[0],a=s.t(i,r);Us(i,a)||(s.__N=[a,s.__[1]],s.__c.setState({}))}],s.__c=Ot,Ot.__f||(Ot.__f=!0,Ot.shouldComponentUpdate=(o=Ot.shouldComponentUpdate,function(r,i,a){var c=this.__H;if(!c)return!0;var u=!1,f=this.props!=r;if(c.__.some(function(h){h.__N&&(u=!0,Us(h.__[0],h.__N[0])||(f=!0))}),o){var d=o.call(this,r,i,a);return u?d||f:d}return!u||f}))),s.__}function k(e,t){var n=Eo(3);!pt.__s&&js(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,Ot.__H.__h.push(n))}function ht(e,t){var n=Eo(4);!pt.__s&&js(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,Ot.__h.push(n))}function O(e){return Mo=5,Gt(function(){return{current:e}},[])}function Gt(e,t){var n=Eo(7);return js(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function Ui(e){for(var t,n=[],o=function(){try{Ln(t)}catch(s){e?pt.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},n.push(t))}};t=So.shift();)o();So=n}function Qu(){var e;do for(Ui(1);e=Pi.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Ln),t.__h.some(Fs),t.__h=[]}catch(n){t.__h=[],pt.__e(n,e.__v)}}while(So.length)}pt.__k=Ui,pt.__r=function(e){Oi&&Oi(e);var t=e.__c,n=t.__H;n&&(Ot==t?t.__h=[]:(n.__h.some(Ln),n.__h.some(Fs)),n.__h=[],n.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})),Ot=t,Ni=0},pt.diffed=function(e){Li&&Li(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Ri(Pi.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),Ot=null},pt.__c=function(e,t){t.some(function(n){try{n.__h.some(Ln),n.__h=n.__h.filter(function(o){return!o.__||Fs(o)})}catch(o){n.__h=[function(){throw o}]}}),Ti&&Ti(e,t)},pt.unmount=function(e){Di&&Di(e);var t,n,o=e.__c;o&&o.__H&&(o.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,Ri(So.push(s))}else Ln(s)}catch(r){t=r}}),o.__H=void 0,t&&pt.__e(t,o.__v))};var zi=typeof requestAnimationFrame=="function";function Ku(e){var t=function(){clearTimeout(n),zi&&cancelAnimationFrame(o),setTimeout(e)},n=setTimeout(t,35),o=zi&&requestAnimationFrame(t)}function Ri(e){e!=1&&Bi==pt.requestAnimationFrame||((Bi=pt.requestAnimationFrame)||Ku)(Qu)}function Ln(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function Fs(e){e.__c=e.__()}function js(e,t){return!e||e.length!=t.length||t.some(function(n,o){return!Us(n,e[o])})}function Fi(e,t){return typeof t=="function"?t(e):t}var Wi=function(e,t,n,o){var s;t[0]=0;for(var r=1;r<t.length;r++){var i=t[r++],a=t[r]?(t[0]|=i?1:2,n[t[r++]]):t[++r];i===3?o[0]=a:i===4?o[1]=Object.assign(o[1]||{},a):i===5?(o[1]=o[1]||{})[t[++r]]=a:i===6?o[1][t[++r]]+=a+"":i?(s=e.apply(a,Wi(e,a,n,["",null])),o.push(s),a[0]?t[0]|=2:(t[r-2]=0,t[r]=s)):o.push(a)}return o},ji=new Map;function Gi(e){var t=ji.get(this);return t||(t=new Map,ji.set(this,t)),(t=Wi(this,t.get(e)||(t.set(e,t=(function(n){for(var o,s,r=1,i="",a="",c=[0],u=function(h){r===1&&(h||(i=i.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?c.push(0,h,i):r===3&&(h||i)?(c.push(3,h,i),r=2):r===2&&i==="..."&&h?c.push(4,h,0):r===2&&i&&!h?c.push(5,0,!0,i):r>=5&&((i||!h&&r===5)&&(c.push(r,0,i,s),r=6),h&&(c.push(r,h,0,s),r=6)),i=""},f=0;f<n.length;f++){f&&(r===1&&u(),u(f));for(var d=0;d<n[f].length;d++)o=n[f][d],r===1?o==="<"?(u(),c=[c],r=3):i+=o:r===4?i==="--"&&o===">"?(r=1,i=""):i=o+i[0]:a?o===a?a="":i+=o:o==='"'||o==="'"?a=o:o===">"?(u(),r=1):r&&(o==="="?(r=5,s=i,i=""):o==="/"&&(r<5||n[f][d+1]===">")?(u(),r===3&&(c=c[0]),r=c,(c=c[0]).push(2,0,r),r=0):o===" "||o==="	"||o===`
`||o==="\r"?(u(),r=2):i+=o),r===3&&i==="!--"&&(r=4,c=c[0])}return u(),c})(e)),t),arguments,[])).length>1?t:t[0]}var l=Gi.bind(ki);function q(e){return Object.keys(e).filter(t=>e[t]).join(" ")}var Ht="#17293b",qu=[{hood:"M-11-11a11 11.5 0 1 1 22 0 11 10 0 1 1-22 0z",badge:"M-4 7a4 4 0 1 0 8 0 4 4 0 1 0-8 0"},{hood:"M0-31C5-24 11-18 11-11A11 10 0 1 1-11-11C-11-18-5-24 0-31z",badge:"M0 2l5 9H-5z"},{hood:"M-10-24h20q3 0 3 3v16q0 4-4 4H-9q-4 0-4-4v-16q0-3 3-3z",badge:"M-4 3h8v8h-8z"},{hood:"M-5-21a5.5 5.5 0 1 0-5.5 6A11 10.5 0 1 0 10.5-15a5.5 5.5 0 1 0-5.5-6q-5-2-10 0z",badge:"M0 1.5l5 5.5-5 5.5-5-5.5z"}];function Tn(){return l`
    <svg class="art" aria-hidden="true">
      <defs>
        <linearGradient id="ice" x2="0.6" y2="1">
          <stop stop-color="#ffffff" />
          <stop offset="1" stop-color="#cfe9f7" />
        </linearGradient>
        <radialGradient id="deep" cx="0.5" cy="0.42" r="0.75">
          <stop stop-color="#135583" />
          <stop offset="1" stop-color="#082c4c" />
        </radialGradient>
        ${qu.map(Yu)} ${Xu()} ${Vu()} ${Zu()} ${Ju()} ${tf()} ${ef()}
        <g id="rope-due" fill="none" stroke="#ffd9a0" stroke-width="2" stroke-linecap="round">
          <circle cy="-1" r="5.8" />
          <circle cy="-1" r="1.9" />
          <path d="M1 5q2 3 6 2" />
        </g>
        <path id="fish-due" fill="#a5f0f7" d="M-7.5 0Q-2-9 3.5-1.5L7.5-5V5L3.5 1.5Q-2 9-7.5 0z" />
        <g id="floe" stroke=${Ht} stroke-width="1.5" stroke-linejoin="round">
          <path d="M-14 0-7-12H7L14 0 7 12H-7z" fill="url(#ice)" />
        </g>
        <g id="card" stroke=${Ht} stroke-width="1.5">
          <rect
            x="-11"
            y="-11"
            width="16"
            height="22"
            rx="3"
            fill="#8fc3e4"
            transform="rotate(-12)"
          />
          <rect x="-5" y="-11" width="16" height="22" rx="3" fill="#f4ead2" transform="rotate(8)" />
        </g>
      </defs>
    </svg>
  `}function ft({name:e,label:t}){let n=e.startsWith("explorer")?"-27 -32 54 54":["bear","tent","hut"].includes(e)?"-30 -32 60 60":"-16 -16 32 32";return l`
    <svg class="icon" viewBox=${n} role="img" aria-label=${t} aria-hidden=${!t}>
      <use href="#${e}" />
    </svg>
  `}var nt=({of:e,seat:t})=>l`<${ft} name="explorer-${e.colours[t]}" />`;function Yu({hood:e,badge:t},n){return l`
    <g
      id="explorer-${n}"
      class="colour-${n}"
      stroke=${Ht}
      stroke-width="1.6"
      stroke-linejoin="round"
    >
      <ellipse cy="21" rx="14" ry="3.5" fill=${Ht} opacity="0.25" stroke="none" />
      <path d="M-8 14h6v7h-8q0-3 2-3zM8 14H2v7h8q0-3-2-3z" fill="#4a3626" />
      <path d="M-7-4q-8 3-9 14l4 1 1-2-1 7h24l-1-7 1 2 4-1Q15-1 7-4z" fill="currentColor" />
      <rect x="-12.5" y="13.5" width="25" height="4" rx="2" fill="#fff8ea" stroke-width="1.2" />
      <path d=${t} fill="#fff" stroke="none" />
      <path d=${e} fill="currentColor" />
      <circle cy="-11" r="7.8" fill="#fff8ea" stroke="none" />
      <circle cy="-11" r="5.2" fill="#d9a074" stroke="none" />
      <path d="M-2.2-12v1M2.2-12v1" stroke-linecap="round" />
    </g>
  `}function Xu(){return l`
    <g id="bear" stroke=${Ht} stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round">
      <ellipse cx="2" cy="17" rx="24" ry="4" fill=${Ht} opacity="0.25" stroke="none" />
      <path d="M-4 4v12h7l1-12M9 4l1 12h7V4" fill="#d9cba6" />
      <circle cx="-14" cy="-13" r="3" fill="#d9cba6" />
      <path
        fill="#fff3d1"
        d="M-29-3l7-5q3-5 9-4l6 1q6-4 13-3 17-2 20 11 1 7-1 11v9h-9q0-3 2-3l-4-7q-9 3-18 0l-2 10h-9q0-3 2-3l-1-12q-6 1-13-1z"
      />
      <circle cx="-28" cy="-2.5" r="1.4" fill=${Ht} />
      <path d="M-20-6.5v.3" stroke-width="2.4" />
    </g>
  `}function Vu(){let e="M-10-1a10 9 0 1 0 20 0 10 9 0 1 0-20 0M-5.5-1a5.5 4.8 0 1 0 11 0 5.5 4.8 0 1 0-11 0M3 8q4 4 10 3";return l`
    <g id="rope" fill="none" stroke-linecap="round">
      <path d=${e} stroke="#46290f" stroke-width="5.6" />
      <path d=${e} stroke="#dba356" stroke-width="3.2" />
      <path
        d=${e}
        stroke="#8d5a22"
        stroke-width="3.2"
        stroke-dasharray="1 3"
        stroke-linecap="butt"
      />
    </g>
  `}function Zu(){return l`
    <g id="fish" stroke=${Ht} stroke-width="1.4" stroke-linejoin="round" transform="rotate(-15)">
      <path d="M6 0l9-7-2 7 2 7zM-4-6l5-4 2 6z" fill="#1b8fa6" />
      <path d="M-15 0Q-5-13 9 0-5 13-15 0z" fill="#4fd0dc" />
      <path d="M-6.5-4q2.5 4 0 8" fill="none" stroke-width="1" />
      <circle cx="-10" cy="-1" r="1.2" fill=${Ht} stroke="none" />
    </g>
  `}function Ju(){return l`
    <g id="hut" stroke=${Ht} stroke-width="1.6" stroke-linejoin="round">
      <path d="M9-20h6v12H9z" fill="#6b7480" />
      <path d="M-19-2 0-17 19-2v19h-38z" fill="#9c5a3c" />
      <path d="M-19 4h38M-19 10h38" stroke="#6e3a25" stroke-width="1" />
      <path d="M-24 0 0-20 24 0l-3 3L0-13-21 3z" fill="#fff" />
      <path d="M-12 17V3h9v14z" fill="#4a2b1b" />
      <path d="M4 2h9v8H4z" fill="#ffd66b" />
    </g>
  `}function tf(){return l`
    <g id="tent" stroke=${Ht} stroke-width="1.6" stroke-linejoin="round">
      <path d="M0-16v-15l13 4-13 5" fill="#e4472b" />
      <path d="M0-18Q-9 3-25 17h50Q9 3 0-18z" fill="#f5c752" />
      <path d="M0-18Q9 3 25 17H9Q2 2 0-18z" fill="#dd9f2f" />
      <path d="M0-3Q-3 10-8 17H8Q3 10 0-3z" fill="#5a3a1a" />
    </g>
  `}function ef(){return l`
    <g id="crag" stroke-linejoin="round">
      <path d="M-32 22-10-22 3-2l9-11 21 35z" fill="#8095a8" />
      <path d="M-10-22 3-2l9-11 21 35H15L10 2 4 10l3 12H-6l3-16z" fill="#617689" />
      <path d="M-10-22l9 14-5-1-3 6-4-6-6 4zM12-13l7 12-5-2-3 4-5-7z" fill="#fff" />
    </g>
  `}var Hi=new Map,Lt=()=>{var e;return(e=L("name"))!=null?e:""},Co=e=>F("name",e);function yt(e){var o,s;let t=(s=(o=L(`spare.${e}`))==null?void 0:o.split(`
`))!=null?s:[],n=[L(`token.${e}`,"sessionStorage"),L(`token.${e}`),...t];return[...new Set(n)].flatMap(r=>r||[])}function Rt(e,t){let n=yt(e).filter(o=>o!==t);n.length>0&&F(`spare.${e}`,n.slice(0,8).join(`
`)),F(`token.${e}`,t)}function Qi(e,t){let[n]=yt(e);Rt(e,t),!(!n||!Oe().includes(e))&&(Rt(e,n),F(`token.${e}`,t,"sessionStorage"))}var Oe=()=>{var e,t;return(t=(e=L("games"))==null?void 0:e.split(" ").filter(Boolean))!=null?t:[]};function Le(e,t){let n=Oe().filter(o=>o!==e);F("games",(t?[e,...n]:n).slice(0,50).join(" "))}function Tt(){let e=crypto.getRandomValues(new Uint8Array(16));return Array.from(e,t=>t.toString(16).padStart(2,"0")).join("")}function L(e,t="localStorage"){var n,o;try{return(o=(n=Hi.get(e))!=null?n:window[t].getItem(`iceflow.${e}`))!=null?o:void 0}catch{return}}function F(e,t,n="localStorage"){try{window[n].setItem(`iceflow.${e}`,t)}catch{Hi.set(e,t)}}var sn={};function Ki(e){sn=e}function m(e,t={}){let n=t.count===1&&sn[`${e}.one`]||sn[e];return n===void 0?(console.error(`The catalogue has no "${e}"`),e):n.replace(/\{(\w+)\}/g,(o,s)=>String(t[s]))}var vh=e=>m(e).split(`
`),D=(e,t)=>{var n;return(n=sn[`${e}.${t}`])!=null?n:t};function At({code:e,args:t,message:n}){if(`record.${t.cause}`in sn){let r=t.rule&&At({type:"refused",code:t.rule,args:{...t,cause:""},message:n});return m(`refusal.${e}`,{problem:m(`record.${t.cause}`,{...t,rule:r})})}if(!(`refusal.${e}`in sn))return n;let[o,s]=[D("item",`${t.item}`),D("side",`${t.side}`)];return m(`refusal.${e}`,{...t,item:o,side:s})}var E=({name:e="",level:t})=>t?e.replace(/^\S+/,n=>D("bot",n)):e,mt=e=>e.join(m("list.separator"));function ae({label:e,question:t,onConfirm:n,step:o}){let[s,r]=w(!1),i=O(null);if(ht(()=>{var c;return(c=i.current)==null?void 0:c.focus()},[s]),!s)return l`<button data-step=${o} onClick=${()=>r(!0)}>${e}</button>`;let a=()=>(r(!1),n());return l`
    <span class="asking" role="group" aria-label=${t}>
      <span>${t}</span>
      <button ref=${i} onClick=${()=>r(!1)}>${m("common.no")}</button>
      <button class="grave" onClick=${a}>${m("common.yes")}</button>
    </span>
  `}function ce(e,t,n){let[o,s]=w(null);return k(()=>{let r=!0;return e.query(t).then(i=>r&&s(i)),()=>{r=!1}},[JSON.stringify(t),n]),o}function Bh(e,t,n){let o=ce(e,t,n),[s,r]=w({first:o,pages:[]}),i=s.first===o?s.pages:[],a=[o,...i].flatMap(d=>(d==null?void 0:d.type)==="games"?d:[]),c=a.flatMap(d=>d.games);async function u(){let d=await e.query({...t,before:c[c.length-1].number});r({first:o,pages:[...i,d]})}let f=a[a.length-1];return{first:a[0],games:c,more:f!=null&&f.more?u:void 0}}var qi={arrow:"M0 8V-8M-6-2l6-6 6 6",back:"M3-8l-8 8 8 8",next:"M-3-8l8 8-8 8",first:"M7-8l-8 8 8 8M-7-8V8",last:"M-7-8l8 8-8 8M7-8V8",play:"M-5-8 8 0-5 8z",pause:"M-4-8V8M4-8V8",cw:"M7 4A8 8 0 1 1 7-4M8-10v7H1",ccw:"M-7 4A8 8 0 1 0-7-4M-8-10v7h7",undo:"M-4-9l-5 5 5 5M-9-4H3A6 6 0 0 1 3 8h-6",close:"M-7-7 7 7M7-7-7 7",done:"M-8 0l6 6L8-6",menu:"M-8-7H8M-8 0H8M-8 7H8",help:"M-5-4a5 5 0 1 1 7 4.5Q0 1.5 0 4M0 9v.1",eye:"M-10 0Q0-13 10 0 0 13-10 0zM0 0v.1",chat:"M-9-8H9V5H0l-5 5V5h-4z",sound:"M-10-3h4l5-5V8l-5-5h-4zM3-3q3 3 0 6M6-7q7 7 0 14",silence:"M-10-3h4l5-5V8l-5-5h-4zM4-3l6 6M10-3 4 3",magnify:"M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6M-2-5v6",shrink:"M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6",warning:"M0-10 11 9h-22zM0-2v4M0 5.5v.1",screen:"M-10-8h20V5h-20zM-4 9h8",clock:"M-9 0a9 9 0 1 0 18 0 9 9 0 1 0-18 0M0-5v5l4 2",podium:"M-10 8V0h7v-8h6V3h7v5zM-3 0v8M3 3v5",people:"M-7-4a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M-10 9q0-6 6.5-6T3 9M4-8a4 4 0 0 1 0 8M7 3q3 1 3 6",key:"M-10 4a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M-2 1l10-10M4-5l4 4",bulb:"M-3 5C-3 1-7 0-7-4a7 6.5 0 0 1 14 0C7 0 3 1 3 5zM-2 10h4",book:"M0-6Q-4-9-10-8V7q6-1 10 2 4-3 10-2V-8Q4-9 0-6V9"};function W({name:e,turned:t=0}){return l`
    <svg class="icon line" viewBox="-12 -12 24 24" aria-hidden="true">
      <path d=${qi[e]} transform="rotate(${t})" />
    </svg>
  `}var Te=e=>qi[e];function dt({glyph:e,label:t,...n}){return l`
    <button type="button" class="plain square" aria-label=${t} title=${t} ...${n}>
      <${W} name=${e} />
    </button>
  `}var nf="button:enabled, a, input:enabled";function at({title:e,onClose:t,children:n}){let o=O(null),s=()=>{var r,i;return[...(i=(r=o.current)==null?void 0:r.querySelectorAll(nf))!=null?i:[]]};return ht(()=>{let r=document.activeElement;return s()[0].focus(),()=>r==null?void 0:r.focus()},[]),ht(()=>{function r(i){var u;if(i.key==="Escape"&&t(),i.key!=="Tab")return;let a=i.shiftKey?s().reverse():s();(u=o.current)!=null&&u.contains(document.activeElement)&&document.activeElement!==a[a.length-1]||(i.preventDefault(),a[0].focus())}return addEventListener("keydown",r),()=>removeEventListener("keydown",r)}),l`
    <div class="overlay">
      <div class="backdrop" onClick=${t} />
      <dialog ref=${o} open role="dialog" aria-modal="true" aria-label=${e}>
        <div class="card">
          <header>
            <h2>${e}</h2>
            <${dt} glyph="close" label=${m("common.close")} onClick=${t} />
          </header>
          ${n}
        </div>
      </dialog>
    </div>
  `}function te({onSend:e,children:t,...n}){function o(r){r.key==="Enter"&&(r.isComposing||r.keyCode===229)&&r.preventDefault()}function s(r){r.preventDefault(),e()}return l`<form ...${{...n,onKeyDown:o,onSubmit:s}}>${t}</form>`}var Nt=e=>t=>e(t.currentTarget.value);function le({legend:e,name:t=e,options:n,value:o,onPick:s}){return l`
    <fieldset class="pick">
      <legend>${e}</legend>
      ${n.map(([r,i])=>l`
          <label>
            <input
              type="radio"
              name=${t}
              checked=${r===o}
              onChange=${()=>s(r)}
            />
            <span>${i}</span>
          </label>
        `)}
    </fieldset>
  `}function Ws(e){let t=O(null);return k(()=>{var n;e&&((n=t.current)==null?void 0:n.focus())},[]),t}function De({label:e=m("name.label"),name:t,focused:n,onName:o}){return l`
    <label class="field">
      ${e}
      <input
        ref=${Ws(n)}
        value=${t}
        onInput=${Nt(o)}
        placeholder=${m("name.default")}
        maxlength="24"
        autocomplete="nickname"
      />
    </label>
  `}var Io=e=>e.trim()||m("name.default"),Pt=(e,t)=>e.sitting(t,m("name.default"));async function rn(e,t){var s;let n=await Pt(e,t),o=(n==null?void 0:n.player)!==((s=e.identity.me)==null?void 0:s.token)&&(n==null?void 0:n.player);return o&&await e.playAs(o),n}function Ut({label:e,name:t,action:n,primary:o,needed:s=!o,focused:r,onName:i}){let[a,c]=w(t);return l`
    <${te} class="with-button" onSend=${()=>i(a)}>
      <${De} ...${{label:e,name:a,focused:r}} onName=${c} />
      <button class=${o?"primary":""} disabled=${s&&!a.trim()}>
        ${n}
      </button>
    <//>
  `}function Yi({identity:e}){let{name:t,claim:n,outcome:o}=e.state.proof,[s,r]=w(void 0),i=async u=>(r(void 0),r(await e.prove(u))),a=()=>e.giveUp(),c=s?At(s):o&&m(`return.${o}`);return l`
    <${at} title=${m("return.title",{name:t})} onClose=${a}>
      <p>${m("return.taken",{name:t})}</p>
      <${Dn} label=${m("account.pin")} action=${m("door.enter")} onPin=${i} />
      <p role="status">
        ${c&&l`<span class="caution">${c}</span>`}
        ${n&&!c&&l`${m("return.waiting")} <strong class="code claim">${n}</strong>`}
      </p>
      <div class="actions">
        <button onClick=${()=>i()}>${m("return.ask_host")}</button>
        <button onClick=${a}>${m("return.other")}</button>
      </div>
    <//>
  `}function Dn({label:e,action:t,focused:n,onPin:o}){let[s,r]=w("");return l`
    <${te} class="with-button" onSend=${()=>(o(s),r(""))}>
      <label class="field"
        >${e}<input
          ref=${Ws(n)}
          type="password"
          inputmode="numeric"
          autocomplete="off"
          maxlength="20"
          value=${s}
          onInput=${Nt(r)}
      /></label>
      <button disabled=${!s}>${t}</button>
    <//>
  `}function Xi({client:e,state:t,watching:n}){let{identity:o}=e;return l`
    <div class="doorstep claims" aria-live="polite">
      ${L("host")&&t.server&&l`<${of} ...${{client:e,state:t}} />`}
      ${t.table&&!n&&l`<${sf} key=${t.table.view.code} ...${{client:e,state:t}} />`}
    </div>
    ${o.state.proof&&l`<${Yi} identity=${o} />`}
  `}function of({client:e,state:{server:t,claimsEdition:n}}){let[o,s]=w(0),r={type:"list_claims",token:L("host")},i=ce(e,r,`${t==null?void 0:t.time} ${n} ${o}`),[a]=(i==null?void 0:i.type)==="claims"?i.claims:[];if(!a)return null;let c=u=>()=>e.asHost({type:"let_in",code:a.code,agree:u}).then(()=>s(o+1));return l`<div key=${a.code} class="offer">
    <span>${m("host.claim",{...a})}</span>
    <${ae}
      label=${m("host.let_in")}
      question=${m("host.let_in.sure",{...a})}
      onConfirm=${c(!0)}
    />
    <button onClick=${c(!1)}>${m("host.keep_out")}</button>
  </div>`}function sf({client:e,state:{table:t}}){let[n,o]=w(!1),{players:s,barred:r}=e.identity.state;if(!t||n||t.view.result||t.role.seats.length>0)return null;let i=({number:c})=>t.view.seats.some(({player:u})=>u===c),a=!(s[0]&&i(s[0]))&&s.find(i);return a||r?l`<div class="offer">
    <span>${a?m("who.seat",{name:a.name}):m("who.barred")}</span>
    ${a&&l`<button onClick=${()=>e.playAs(a.token)}>${m("who.i_am",{name:a.name})}</button>`}
    <button onClick=${()=>o(!0)}>${m("who.watch")}</button>
  </div>`:null}function Bo(){let[e,t]=w(location.search);return k(()=>{let n=()=>t(location.search);return addEventListener("popstate",n),()=>removeEventListener("popstate",n)},[]),new URLSearchParams(e)}var zn=e=>{var t;return((t=e.get("table"))==null?void 0:t.trim().toUpperCase())||null},Gs=e=>{var t;return((t=e.get("event"))==null?void 0:t.trim().toUpperCase())||null},Ft=e=>`?event=${encodeURIComponent(e)}`;function Hs(){let e=new URLSearchParams(location.hash.slice(1)),[t,n]=[e.get("host"),e.get("seat")],o=zn(new URLSearchParams(location.search)),s=e.get("player");s&&F("invitation",s,"sessionStorage"),t&&F("host",t),n&&o&&Qi(o,n);let[r,i]=[e.get("organiser"),Gs(new URLSearchParams(location.search))];r&&i&&Rt(i,r);let a=!!(t||n||s||r);return a&&history.replaceState(null,"",location.pathname+location.search),a}function ot(e,t=!1){return`?table=${encodeURIComponent(e)}${t?"&watch":""}`}function Qt(e,t){let{hostname:n}=location,o=/^(localhost|127\..*|0\.0\.0\.0|\[::1?\]|iceflow(-\d+)?\.local)$/.test(n)||e.local&&/^[\d.]+$|^\[/.test(n);return new URL(t,o?e.url:location.href).href}function ee(e){history.pushState(null,"",e),dispatchEvent(new PopStateEvent("popstate")),scrollTo(0,0)}function uA(e){history.replaceState(null,"",e),dispatchEvent(new PopStateEvent("popstate"))}function Y(e){e.ctrlKey||e.metaKey||e.shiftKey||(e.preventDefault(),ee(e.currentTarget.href))}function Kt(e=ot){let[t,n]=w(!1),o=O({busy:!1,here:!0}).current;return k(()=>()=>{o.here=!1},[]),[t,async s=>{if(o.busy)return;n(o.busy=!0);let r=await s();n(o.busy=!1),r&&o.here&&ee(e(r))}]}function an(e){k(()=>{document.title=e},[e])}var rf=8e3,af=12*36e5;function Qs(e,t){return k(()=>t?e.events.want(t):void 0,[t]),t?e.events.followed[t]:void 0}function Vi(e,t){var i;let n=Qs(e,t.has("tv")?null:L("event")),o=n==null?void 0:n.role.table;k(()=>{!o||L("called","sessionStorage")===o||(F("called",o,"sessionStorage"),(zn(t)!==o||t.has("watch"))&&ee(ot(o)))},[o]);let s=(i=n==null?void 0:n.view)==null?void 0:i.ended,r=(n==null?void 0:n.refused)||s&&Date.now()-Date.parse(s)>af;k(()=>{r&&F("event","")},[r])}function Zi(e){let{code:t="",event:n,result:o}=e!=null?e:{},s=O(!1);e&&!o&&(s.current=!0),k(()=>{let r=L("called","sessionStorage")===t&&L("left","sessionStorage")!==t;if(!o||!n||n!==L("event")||!(r||s.current))return;let i=setTimeout(()=>ee(Ft(n)),rf),a=({target:c})=>{c instanceof Element&&!c.closest(".board")&&clearTimeout(i)};for(let c of["click","input"])addEventListener(c,a);return()=>{r&&F("left",t,"sessionStorage"),clearTimeout(i);for(let c of["click","input"])removeEventListener(c,a)}},[!!o])}var hA=(e,t)=>(n,o)=>e.tell({type:n,event:t,...e.events.tokens(t),...o});var Ji,Ks=(Ji=document.querySelector("meta[name=edition]"))==null?void 0:Ji.getAttribute("content"),ta=e=>fetch(`bundle/${e}.json?${Ks}`).then(t=>t.json()).catch(ea);function jt(e,t){let n;return o=>{let[,s]=w(!1);return k(()=>{n||e().then(r=>(n=r[t],s(!0)),ea)},[]),n?l`<${n} ...${o} />`:null}}function ea(){return dispatchEvent(new Event("unloaded")),new Promise(()=>{})}var Xs={en:"English","zh-Hant":"繁體中文"},ia=matchMedia("(prefers-color-scheme: light)"),qs=new EventTarget,na="",oa,sa,ra,ct={language:ca(L("language")),theme:(oa=L("theme"))!=null?oa:"auto",sound:(sa=L("sound"))!=null?sa:"on",awake:(ra=L("awake"))!=null?ra:"on"};function Vs(e,t){ct[e]=t,F(e,t),Ys()}function Oo(){let[e,t]=w({...ct});return k(()=>{let n=()=>t({...ct});return qs.addEventListener("change",n),()=>qs.removeEventListener("change",n)},[]),e}function aa(){let e=new URL(location.href),t=e.searchParams.get("lang");return t!==null&&(F("language",ct.language=ca(t)),e.searchParams.delete("lang"),history.replaceState(null,"",e.href)),ia.addEventListener("change",Ys),Ys()}async function Ys(){let e=ia.matches?"light":"dark";document.documentElement.dataset.theme=ct.theme==="auto"?e:ct.theme;let{language:t}=ct;if(t!==na){let n=await ta(t);if(t!==ct.language)return;Ki(n),na=document.documentElement.lang=t}qs.dispatchEvent(new Event("change"))}function ca(e){let t=[e!=null?e:"",...navigator.languages].find(n=>/^(en|zh)\b/i.test(n));return t!=null&&t.toLowerCase().startsWith("zh")?"zh-Hant":"en"}function la(){let e=(n,o)=>l`
    <${le}
      legend=${m(`settings.${n}`)}
      options=${o}
      value=${ct[n]}
      onPick=${s=>Vs(n,s)}
    />
  `,t=(n,o)=>e(n,o.map(s=>[s,m(`settings.${n}.${s}`)]));return l`
    ${e("language",Object.entries(Xs).map(([n,o])=>[n,l`<span lang=${n}>${o}</span>`]))}
    <small class="quiet">${m("settings.translation")}</small>
    ${t("theme",["auto","light","dark"])} ${t("sound",["on","off"])}
    ${t("awake",["on","off"])}
  `}function Lo(){let[e,t]=Object.entries(Xs).filter(([n])=>n!==ct.language)[0];return l`<button class="plain" lang=${e} onClick=${()=>Vs("language",e)}>
    ${t}
  </button>`}var cf={goal:"tent",floe:"floe",explorer:"explorer-0",rope:"rope",fish:"fish",toll:"fish",bear:"bear"};function ua({rules:e}){let t=n=>m(n==="toll"&&e===1?"help.toll.none":`help.${n}.text`);return l`
    <ul class="help-card">
      ${Object.entries(cf).map(([n,o])=>l`<li>
            <${ft} name=${o} />
            <p><strong>${m(`help.${n}`)}</strong> ${t(n)}</p>
          </li>`)}
    </ul>
    <p class="quiet keys">${m("help.keys")}</p>
    <div class="actions">
      <a class="button" href="?rules" target="_blank">${m("lobby.rules")}</a>
      <a class="button" href="?tutorial" target="_blank">${m("lobby.tutorial")}</a>
    </div>
  `}function we({atHome:e,rules:t,tools:n,menu:o,children:s}){let[r,i]=w(null),a=()=>i(null);return l`
    <header class="top-bar">
      ${!e&&l`<a
          class="button plain square"
          href="./"
          onClick=${Y}
          aria-label=${m("table.lobby")}
          title=${m("table.lobby")}
          ><${W} name="back"
        /></a>`}
      <div class="middle">${s}</div>
      ${n}
      ${!e&&l`<${dt} glyph="help" label=${m("help.title")} onClick=${()=>i("help")} />`}
      <${dt} glyph="menu" label=${m("common.menu")} onClick=${()=>i("menu")} />
      ${r==="help"&&l`<${at} title=${m("help.title")} onClose=${a}><${ua} rules=${t} /><//>`}
      ${r==="menu"&&l`<${at} title=${m("common.menu")} onClose=${a}>
          ${o==null?void 0:o(a)}
          <h3>${m("settings.title")}</h3>
          <${la} />
        <//>`}
    </header>
  `}function fa({client:e,state:t,refused:n}){let[o,s]=w("");return l`
    <main class="anteroom">
      <${we} atHome
        ><h1>${m("title")}</h1>
        <${Lo}
      /><//>
      <${te} class="card" onSend=${()=>e.tryPassword(o)}>
        <p role="alert">${lf(t,n)}</p>
        <label class="field"
          >${m("door.password")}<input
            type="password"
            required
            autocomplete="current-password"
            value=${o}
            onInput=${Nt(s)}
        /></label>
        <button class="primary">${m("door.enter")}</button>
      <//>
    </main>
  `}function lf({unreachable:e,password:t},n){return e?m("door.unreachable"):t==="checking"?m("door.checking"):n.code==="wrong_password"&&!t?m("door.changed"):At(n)}function To(e){var u;let[t,n]=w(null),[o,s]=w(""),[r,i]=w(!!L("rated")),{me:a}=e.identity,{server:c}=e.state;return k(()=>{let f=!0,d=e.identity.state.players.length>1?[]:Oe();return e.query({type:"show_ladder",token:a==null?void 0:a.token,tables:d}).then(h=>f&&h.type==="ladder"&&n(h)),()=>{f=!1}},[a==null?void 0:a.token,c]),k(()=>s(""),[a==null?void 0:a.token]),{level:o||(t==null?void 0:t.suggested)||(c==null?void 0:c.levels[0])||"easy",suggested:t==null?void 0:t.suggested,rungs:(u=t==null?void 0:t.rungs)!=null?u:[],choose:s,rated:!!a&&r,setRated:a&&(f=>(F("rated",f?"on":""),i(f)))}}function ma({ladder:{level:e,suggested:t,rungs:n,choose:o,rated:s,setRated:r}}){let[i,a]=w(!1),c=D("level",e),u=({level:f,won:d,lost:h},p)=>l`
    <li key=${f}>
      <button
        type="button"
        class=${d?"beaten":""}
        aria-pressed=${f===e}
        onClick=${()=>(o(f),a(!1))}
      >
        <span class="rung" aria-hidden="true">${p+1}</span>
        <span class="unseen">${D("level",f)}</span>
        <span class="about">
          ${D("ladder.about",f)}
          ${d+h>0&&l`<small>${m("ladder.record",{won:d,lost:h})}</small>`}
        </span>
        ${f===t&&l`<em>${m("ladder.next")}</em>`}
        ${d>0&&l`<${W} name="done" /><span class="unseen">${m("ladder.beaten")}</span>`}
      </button>
    </li>
  `;return l`
    <button
      type="button"
      class="level-choice"
      aria-haspopup="dialog"
      aria-label=${m("ladder.choose",{level:c})}
      disabled=${n.length===0}
      onClick=${()=>a(!0)}
    >
      <span>${c}</span><${W} name="next" turned=${90} />
    </button>
    ${i&&l`<${at} title=${m("ladder.title")} onClose=${()=>a(!1)}>
        <p class="quiet">${m("ladder.how")}</p>
        <ol class="ladder">
          ${n.map(u)}
        </ol>
        ${r&&l`<label class="tick"><input type="checkbox" checked=${s} onChange=${()=>r(!s)} />${m("ladder.rated")}</label>`}
      <//>`}
  `}var qt=50*Math.sqrt(3),_e=["N","NE","SE","S","SW","NW"];function G(e,t){let{x:n,y:o}=e.hexes[t];return{x:n*50,y:o*50}}function wt(e){let t=Object.values(e.hexes),[n,o,s]=[50*1.3,qt*.8,qt*.6];return{x:-n,y:-o,width:Math.max(...t.map(r=>r.x))*50+2*n,height:Math.max(...t.map(r=>r.y))*50+o+s}}var gt=e=>_e.indexOf(e)*60;function xt(e,t,n){let o=t*Math.PI/180;return{x:e.x+n*Math.sin(o),y:e.y-n*Math.cos(o)}}var Rn={x:0,y:0},kt=e=>e.map(({x:t,y:n})=>`${t.toFixed(1)},${n.toFixed(1)}`).join(" "),Mt=(e,t=Rn)=>kt(_e.map(n=>xt(t,gt(n)-30,e)));function Zs(e,{x:t,y:n}){let o=s=>Math.hypot(G(e,s).x-t,G(e,s).y-n);return Object.keys(e.hexes).reduce((s,r)=>o(r)<o(s)?r:s)}var J=({x:e,y:t})=>`translate(${e} ${t})`,be=({x:e,y:t})=>`translate(${e}px, ${t}px)`;function xe(e,t){let n=[...e].reduce((o,s)=>o*31+s.charCodeAt(0),t);return Math.abs(Math.sin(n*12.9898)*43758.5453)%1}function Do({hex:{currents:e={}}}){let t=Object.keys(e).length>1;return Object.entries(e).map(([n,o])=>{let[s,r]=t?[8,Math.min(8,21/o)]:[11,Math.min(12,44/o)],i=pa(o,s,r,t?-(o-1)*r*.5-13:0);return l`<path class="arrows" d=${i} transform="rotate(${gt(n)})" />`})}function da({hex:{currents:e={}}}){let t=n=>Math.sin(gt(n)*Math.PI/180);return Object.entries(e).sort(([n],[o])=>t(n)-t(o)).map(([n,o],s)=>{let r=pa(o,7,Math.min(8,26/o),0);return l`<g transform="translate(${s?26:-26} 0) rotate(${gt(n)})"
        ><path class="casing" d=${r} /><path class="arrows" d=${r}
      /></g>`})}function pa(e,t,n,o){let[s,r]=[o+(e-1)*n/2+t/3,t*.7];return Array.from({length:e},(i,a)=>`M${-t} ${s-a*n}l${t} ${-r}l${t} ${r}`).join("")}var ha=46,uf=3,ff=9;function vt({board:e,id:t,degrees:n}){let o=e.floes[t],s=kt(_e.flatMap(i=>Aa(i,o.includes(i)))),r={transform:`rotate(${n}deg)`};return l`
    <g transform="translate(0 4)"
      ><polygon class="floe-side turning" points=${s} style=${r}
    /></g>
    <g class="turning" style=${r}>
      <polygon class="floe-top" points=${s} />
      <${Js} ...${{board:e,id:t}} />
    </g>
  `}var Js=({board:e,id:t})=>e.floes[t].map(n=>l`<polyline class="jagged" points=${kt(Aa(n,!0))} />`);function Aa(e,t){let n=gt(e),o=xt(Rn,n-30,ha),s=t?uf*2:1;return Array.from({length:s+1},(r,i)=>{let a=xt(o,n+90,ha*i/s);return t&&i%2?xt(a,n,-ff):a})}function $a(e,t){return{explorers:t.explorers.map((n,o)=>{var s;return mf((s=e==null?void 0:e.explorers[o])!=null?s:[],n)}),degrees:Object.fromEntries(Object.values(t.floes).map(({id:n,turned:o})=>{var i;let s=(i=e==null?void 0:e.degrees[n])!=null?i:o*60,r=((o*60-s)%360+360)%360;return[n,s+(r>180?r-360:r)]}))}}function mf(e,t){let n=[...t];return[...e.map(s=>{let r=n.indexOf(s);return r<0?void 0:n.splice(r,1)[0]}).flatMap(s=>{var r;return(r=s!=null?s:n.shift())!=null?r:[]}),...n]}var df=170,tr=matchMedia("(prefers-reduced-motion: reduce)");function ga({board:e,game:t,colours:n,latest:o}){var p;let s=O(null),{explorers:r,degrees:i}=s.current=$a(s.current,t),a=r.flatMap((A,$)=>A.map((g,y)=>({seat:$,hex:g,index:y}))),c=(p=o.find(A=>A.path))==null?void 0:p.path,u=A=>{var g;let $=e.hexes[A].kind==="station"||a.some(y=>y.hex===A);return l`<${ve} items=${(g=t.items[A])!=null?g:{}} crowded=${$} />`},f=A=>{let $=A in t.items||a.some(g=>g.hex===A);return l`<g class="beneath"><${$?da:Do} hex=${e.hexes[A]} /></g>`},d=Object.entries(t.floes).sort(([,A],[,$])=>A.id-$.id),h=A=>d.map(([$,{id:g}])=>l`<g
          key=${g}
          class="adrift"
          data-at=${$}
          style=${{transform:be(G(e,$))}}
          >${A($,g)}</g
        >`);return l`
    <g class="floes"
      >${h((A,$)=>l`<${vt} board=${e} id=${$} degrees=${i[$]} />`)}</g
    >
    <g>
      ${a.map(A=>{let{seat:$,hex:g,index:y}=A,_=a.filter(I=>I.hex===g),M=hf(e,t,g,_.indexOf(A),_.length),x=(c==null?void 0:c[c.length-1])===g?c.slice(1,-1).map(I=>G(e,I)):[];return l`<${pf}
          key=${`${$} ${y}`}
          colour=${n[$]}
          ...${{hex:g,spot:M,way:x}}
        />`})}
    </g>
    <g>${h(A=>[u(A),f(A)])}</g>
    <g>
      ${Object.keys(t.items).filter(A=>!(A in t.floes)).map(A=>l`<g key=${A} style=${{transform:be(G(e,A))}}
              >${u(A)}</g
            >`)}
    </g>
  `}function ve({items:e,crowded:t=!1,alone:n=!1}){let{bear:o=0}=e,s=["rope","fish"].filter(i=>e[i]),r=t||o>0;return l`
    ${Array.from({length:o},(i,a)=>{let c=t||o>1?.72:.9,[u,f]=t?[14+a*4,-20+a*17]:[5+(a-(o-1)/2)*16,-11+(a-(o-1)/2)*17];return l`<use
        key=${a}
        class="bear arriving"
        href="#bear"
        transform="translate(${u} ${f}) scale(${c})"
      />`})}
    ${s.map((i,a)=>{let[c,u]=[(a-(s.length-1)/2)*29,n?0:r?23:13];return l`
        <g key=${i} class="arriving" transform="translate(${c} ${u})">
          <use
            href="#${i}"
            x=${e[i]===1?0:-7}
            transform="scale(${r||n?.82:.95})"
          />
          ${e[i]!==1&&l`<text class="count" x="12" dy="0.42em">${e[i]}</text>`}
        </g>
      `})}
  `}function pf({colour:e,hex:t,spot:n,way:o}){let s=O(null),r=`${be(n)} scale(${n.size})`,i=O({hex:t,transform:r});return ht(()=>{var f;let a=i.current;if(i.current={hex:t,transform:r},a.transform===r||tr.matches)return;let c=a.hex===t?[]:o.map(d=>`${be(d)} scale(1)`),u={duration:450+c.length*df,easing:"ease-in-out"};(f=s.current)==null||f.animate({transform:[a.transform,...c,r]},u)},[r]),l`<g ref=${s} class="explorer" data-at=${t} style=${{transform:r}}
    ><use class="arriving" href="#explorer-${e}"
  /></g>`}function hf(e,t,n,o,s){var h;let{x:r,y:i}=G(e,n),{rope:a,fish:c,bear:u}=(h=t.items[n])!=null?h:{},f=["station","camp"].includes(e.hexes[n].kind),d=(o-(s-1)/2)*Math.min(32,60/Math.max(s-1,1));return{x:r+(u?d*.7-15:d),y:i+(f?13:a||c?-6:2),size:s>2?.85:s>1||u?1.05:1.15}}function ya({board:e}){let t=Object.entries(e.hexes).flatMap(([n,o])=>_f(o).slice(0,1).flatMap(([s])=>[-29,29].map(r=>wf(e,n,s,r))));return l`
    <rect ...${wt(e)} fill="url(#deep)" />
    <path class="flow" d=${t.join("")} />
  `}function wa({board:e}){let t=Object.entries(e.hexes),n=t.filter(([,s])=>s.kind!=="sea"&&s.kind!=="island"),o=l`
    ${yf(e).map(s=>l`<rect ...${s} />`)}
    ${n.map(([s])=>l`<polygon points=${Mt(46)} transform=${J(G(e,s))} />`)}
  `;return l`
    <g class="surf">${o}</g>
    <g class="snow">${o}</g>
    ${t.map(([s,r])=>l`<g transform=${J(G(e,s))}>${Af(s,r)}</g>`)}
    <${gf} board=${e} />
  `}function Af(e,t){switch(t.kind){case"sea":return l`
        <polygon class="water" points=${Mt(50)} />
        ${t.source&&l`<circle class="source" r="33" />`}
        <${Do} hex=${t} />
      `;case"island":return $f(e);case"cliff":return l`<use
        href="#crag"
        transform="scale(${(xe(e,1)<.5?-1:1)*1.1} ${.95+xe(e,2)*.35})"
      />`;default:return l`
        <polygon class="clearing ${t.kind}" points=${Mt(45)} />
        <use href=${t.kind==="camp"?"#tent":"#hut"} y="-8" />
      `}}function $f(e){let t=n=>kt(Array.from({length:12},(o,s)=>xt(Rn,s*30,n*((s%2?1:.88)-xe(e,s+n)*.1))));return l`
    <polygon class="shoal" points=${Mt(49)} />
    <polygon class="rock-side" points=${t(46)} transform="translate(0 3)" />
    <polygon class="rock" points=${t(46)} />
    <polygon class="snowcap" points=${t(33)} transform="translate(-1 -3)" />
  `}function gf({board:e}){let t=wt(e),n=Object.keys(e.hexes),[o,s]=[n[0][0],n[n.length-1][0]];return l`
    <g class="labels">
      ${n.map(r=>{let{x:i,y:a}=G(e,r),[c,u]=[r[0],r.slice(1)],f=c===o||c===s,d=f?m(c===o?"board.west":"board.east"):c;return l`
          ${u==="1"&&l`<text class=${f?`country ${c===o?"west":"east"}`:"column"} x=${c===o?t.x+6:c===s?t.x+t.width-6:i} y=${t.y+6} dy="0.8em">${d}</text>`}
          ${f&&l`<text class="row ${c===o?"west":"east"}" x=${c===o?t.x+2:t.x+t.width-2} y=${a} dy="0.35em">${u}</text>`}
        `})}
    </g>
  `}function yf(e){let{x:t,y:n,width:o,height:s}=wt(e),r=50*1.3+50/2-2;return[t,t+o-r].map(i=>({x:i,y:n,width:r,height:s}))}function wf(e,t,n,o){let s=gt(n),r=xt(G(e,t),s+90,o+xe(t,o)*8-4),i=xt(r,s,-qt*(.2+xe(t,o+1)*.4)),a=xt(r,s+90,7);return`M${kt([i])}Q${kt([a,xt(i,s,qt*.8)])}`}function _f(e){var t;return Object.entries((t=e.currents)!=null?t:{})}var bf={duration:1500,easing:"steps(20)"},[xf,vf]=[14,11.1];function cn({board:e,game:t,colours:n,latest:o,sight:s=wt(e),children:r}){let i=Nn(s),a=Gt(()=>l`<${ya} board=${e} />`,[e]),c=Gt(()=>l`<${wa} board=${e} />`,[e,ct.language]),u=Gt(()=>l`<${ga} ...${{board:e,game:t,colours:n,latest:o}} />`,[e,t,n]),f=O(null);return k(()=>{var d;tr.matches||(d=f.current)==null||d.animate({strokeDashoffset:[0,-70]},bf)},[t.turn]),l`
    <svg ref=${f} class="sea" viewBox=${i} aria-hidden="true">${a}</svg>
    <svg viewBox=${i} aria-hidden="true">
      <g class="land">${c}</g>
      <g class="pieces">${u}</g>
      <g class="hints">${r}</g>
    </svg>
  `}var _a=(e,t)=>t?Math.max(vf*e.width/t/xf,1):1,Nn=({x:e,y:t,width:n,height:o})=>`${e} ${t} ${n} ${o}`;var kf=Mt(48);function er(e,t){let[n,o]=w(()=>new Map);return k(()=>{var s,r,i;for(let a of(i=(r=(s=t.offers)==null?void 0:s.find(({name:c})=>c==="board"))==null?void 0:r.values)!=null?i:[])e.query({type:"show_board",board:a}).then(c=>{c.type==="board"&&o(u=>new Map(u).set(a,c))})},[t]),n}function ba({title:e,board:t}){return l`
    <span class="board-choice">
      <svg viewBox=${t&&Nn(wt(t))} aria-hidden="true">
        ${t&&Mf(t)}
      </svg>
      <bdi>${D("board.name",e)}</bdi>${" "}
      <small>${t&&m("board.size",Sf(t))}</small>
    </span>
  `}function Mf(e){return Object.entries(e.hexes).map(([t,{kind:n,currents:o={}}])=>{let s=Object.keys(o);return l`
      <g class="small-${n}" transform=${J(G(e,t))}>
        <polygon points=${kf} />
        ${s.length>1&&s.map(r=>l`<path d="M0 0v-34" transform="rotate(${gt(r)})" />`)}
      </g>
    `})}function Sf(e){let t=Object.values(e.hexes).map(({x:o})=>o),n=new Set(t).size;return{columns:n,rows:t.length/n}}var Ef=[2,3,4];function F$(e,t,n){var A,$,g;let[[o,s],[r,i]]=[w({}),w(n.seats)],a=((A=t.offers)!=null?A:[]).filter(({name:y})=>y!==n.without),c=nr(a,o),u=er(e,t),f=(g=($=u.get(`${c.board}`))==null?void 0:$.most_seats)!=null?g:1/0,d=Math.min(r,f),h=y=>l`<${le}
      legend=${y}
      options=${Ef.filter(_=>_<=f).map(_=>[_,_])}
      value=${d}
      onPick=${i}
    />`,p=va(a,u,c,y=>s({...o,...y}));return{seats:d,chosen:c,askSeats:h,questions:p}}function xa({client:e,server:t,options:n,change:o}){var u,f;let[s,[r,i]]=[er(e,t),w("")],a=((u=s.get(r))==null?void 0:u.board.name)===n.board?r:n.board;async function c(d){await o(d)&&d.board&&i(`${d.board}`)}return va((f=t.offers)!=null?f:[],s,{...n,board:a},c)}function va(e,t,n,o){let s=(r,i)=>{var a;return r==="board"?l`<${ba} title=${i} board=${(a=t.get(`${i}`))==null?void 0:a.board} />`:Ro(r,i)};return e.map(({name:r,values:i})=>l`<${le}
        legend=${D("new",r)}
        options=${i.map(a=>[a,s(r,a)])}
        value=${i.find(a=>zo(a,n[r]))}
        onPick=${a=>o({[r]:a})}
      />`)}var zo=(e,t)=>JSON.stringify(e!=null?e:null)===JSON.stringify(t!=null?t:null);function nr(e,t){return Object.fromEntries(e.map(({name:n,values:o})=>{let s=o.find(r=>n in t&&zo(r,t[n]));return[n,s===void 0?o[0]:s]}))}function Ro(e,t){return e==="board"?D("board.name",`${t}`):!t||typeof t!="object"?D(`new.${e}`,`${t!=null?t:"none"}`):`${t.seconds/60}`}var ka=e=>Ia(e,Ca(e));function Ma(e,{level:t,rated:n}){let{rules:o,board:s}=Ca(e);return Ia(e,{seats:2,rules:o,board:s,...{quick_start:!0,start_when_full:!0,hints:!n}},t)}async function Sa(e,t){var i,a;let n=await Pt(e,Ea(e));if(!n)return null;let o=(i=e.identity.me)==null?void 0:i.token,s=(a=o!=null?o:yt(t)[0])!=null?a:Tt();return o||Rt(t,s),(await e.tell({type:"join",table:t,token:s,...n})).type==="accepted"?t:null}var Ea=e=>e.identity.me?"":Lt(),Ca=e=>{var t,n;return nr((n=(t=e.state.server)==null?void 0:t.offers)!=null?n:[],{})};async function Ia(e,t,...n){let o=await Pt(e,Ea(e));return o&&e.make({type:"create",...o,...t},...n)}var Cf=[[176,62,.45],[232,70,.75,"bear"],[128,84,.85,"explorer-2"],[280,108,.95,"explorer-3"],[192,118,1.1,"explorer-1"],[88,128,1.15,"explorer-0"]],If="M150 100h14M24 128h18M236 142h20M318 138h16M136 150h16M202 84h10M84 68h12M268 62h9";function Ba(){return l`
    <div class="masthead">
      <h1>${m("title")}</h1>
      <p>${m("lobby.tagline")}</p>
      <svg viewBox="0 0 360 160" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
        <linearGradient id="strait" x2="0" y2="1">
          <stop stop-color="#1d6fa5" />
          <stop offset="1" stop-color="#0a3a63" />
        </linearGradient>
        <path d="M-900 50h2160v111H-900z" fill="url(#strait)" />
        <path class="ripples" d=${If} />
        ${[-150,-96,-44,8,56,322,376,430,490].map((e,t)=>l`<use href="#crag" transform="translate(${e} ${t%2?26:32}) scale(${t%2?1.2:.95})" />`)}
        <path class="bank" d="M-900 54H104l-22 12 6 8-26 10-4 12-58 12-900 30z" />
        <path class="land" d="M-900 49H104l-22 12 6 8-26 10-4 12-58 12-900 30z" />
        <path class="bank" d="M1260 54H284l20 12-6 8 24 12 38 10 900 30z" />
        <path class="land" d="M1260 49H284l20 12-6 8 24 12 38 10 900 30z" />
        ${[[62,52,.5],[16,60,.58],[38,74,.68]].map(([e,t,n])=>l`<use href="#tent" transform="translate(${e} ${t}) scale(${n})" />`)}
        <use href="#hut" transform="translate(334 62) scale(0.75)" />
        ${Cf.map(Bf)}
      </svg>
    </div>
  `}function Bf([e,t,n,o],s){return l`
    <g transform="translate(${e} ${t}) scale(${n})">
      <g class="afloat" style=${{animationDelay:`${-s*1.3}s`}}
        ><${or} name=${o}
      /></g>
    </g>
  `}function or({name:e}){return l`
    <path class="bank" d="M-34 0v6l17 11h34L34 6V0z" />
    <path class="land" d="M-34 0l17-11h34L34 0 17 11h-34z" />
    ${e&&l`<use href="#${e}" y=${e==="bear"?-14:-18} />`}
  `}var sr=(e,t={year:"numeric",month:"short",day:"numeric"})=>new Date(e).toLocaleString(ct.language,t),Of=({name:e,level:t})=>t?m("club.bot",{level:D("level",t)}):e;function Oa({title:e,children:t}){return an(e),l`<main class="club">
    <${we}><h1>${e}</h1><//>${t}
  </main>`}var ng=({player:e})=>l`<a class="player-link" href="?player=${e.number}" onClick=${Y}
    ><bdi>${Of(e)}</bdi></a
  >`,La=({player:{rating:e,provisional:t}})=>l`<span class="rating"
    >${e}${t&&l`<span role="img" aria-label=${m("club.provisional")} title=${m("club.provisional")}>?</span>`}</span
  >`;function og({games:e,more:t,before:n}){return e.length===0?l`<p class="quiet">${m("club.no_games")}</p>`:l`
    <ul class="games">
      ${e.map(o=>l`<li key=${o.code}>${n==null?void 0:n(o)}<${Lf} game=${o} /></li>`)}
    </ul>
    ${t&&l`<button class="plain" onClick=${t}>${m("lobby.more")}</button>`}
  `}function Lf({game:{code:e,time:t,board:n,kind:o,seats:s,event:r,event_name:i}}){let a=sr(t,{year:"numeric",month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}),c=s.some(({rating:d})=>d!==void 0),u=[D("board.name",n),o==="people"?c&&m("club.rated"):D("club.kind",o)],f=[...s].sort((d,h)=>{var p,A;return((p=d.place)!=null?p:9)-((A=h.place)!=null?A:9)});return l`
    <a href=${ot(e)} onClick=${Y}>
      <span class="names">
        ${f.map(d=>l`<span class=${q({winner:d.place===1})}
              ><${ft}
                name="explorer-${d.colour}"
              />${d.place&&l`<small>${m(`place.${d.place}`)}</small> `}<bdi
                >${E(d)}</bdi
              ></span
            >`)}
      </span>
      <small class="quiet"
        ><time datetime=${t}>${a}</time
        >${[...u,e].map(d=>d&&` · ${d}`)}</small
      >
    </a>
    ${r&&l`<a class="at-event" href=${Ft(r)} onClick=${Y}>${m("club.at_event")} <bdi>${i}</bdi></a>`}
  `}var ze=(e=>(e[e.Border=-1]="Border",e[e.Data=0]="Data",e[e.Function=1]="Function",e[e.Position=2]="Position",e[e.Timing=3]="Timing",e[e.Alignment=4]="Alignment",e))(ze||{}),Tf=[0,1],Da=[1,0],za=[2,3],Ra=[3,2],Df={L:Tf,M:Da,Q:za,H:Ra},zf=/^\d*$/,Rf=/^[A-Z0-9 $%*+./:-]*$/,rr="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",lr=1,ur=40,Ta=3,Nf=3,No=40,Pf=10,Na=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],Pa=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],ir=class{constructor(t,n,o,s){if(this.version=t,this.ecc=n,t<lr||t>ur)throw new RangeError("Version value out of range");if(s<-1||s>7)throw new RangeError("Mask value out of range");this.size=t*4+17;let r=Array.from({length:this.size}).fill(!1);for(let a=0;a<this.size;a++)this.modules.push(r.slice()),this.types.push(r.map(()=>0));this.drawFunctionPatterns();let i=this.addEccAndInterleave(o);if(this.drawCodewords(i),s===-1){let a=1e9;for(let c=0;c<8;c++){this.applyMask(c),this.drawFormatBits(c);let u=this.getPenaltyScore();u<a&&(s=c,a=u),this.applyMask(c)}}this.mask=s,this.applyMask(s),this.drawFormatBits(s)}size;mask;modules=[];types=[];getModule(t,n){return t>=0&&t<this.size&&n>=0&&n<this.size&&this.modules[n][t]}drawFunctionPatterns(){for(let o=0;o<this.size;o++)this.setFunctionModule(6,o,o%2===0,ze.Timing),this.setFunctionModule(o,6,o%2===0,ze.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let t=this.getAlignmentPatternPositions(),n=t.length;for(let o=0;o<n;o++)for(let s=0;s<n;s++)o===0&&s===0||o===0&&s===n-1||o===n-1&&s===0||this.drawAlignmentPattern(t[o],t[s]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(t){let n=this.ecc[1]<<3|t,o=n;for(let r=0;r<10;r++)o=o<<1^(o>>>9)*1335;let s=(n<<10|o)^21522;for(let r=0;r<=5;r++)this.setFunctionModule(8,r,ue(s,r));this.setFunctionModule(8,7,ue(s,6)),this.setFunctionModule(8,8,ue(s,7)),this.setFunctionModule(7,8,ue(s,8));for(let r=9;r<15;r++)this.setFunctionModule(14-r,8,ue(s,r));for(let r=0;r<8;r++)this.setFunctionModule(this.size-1-r,8,ue(s,r));for(let r=8;r<15;r++)this.setFunctionModule(8,this.size-15+r,ue(s,r));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let t=this.version;for(let o=0;o<12;o++)t=t<<1^(t>>>11)*7973;let n=this.version<<12|t;for(let o=0;o<18;o++){let s=ue(n,o),r=this.size-11+o%3,i=Math.floor(o/3);this.setFunctionModule(r,i,s),this.setFunctionModule(i,r,s)}}drawFinderPattern(t,n){for(let o=-4;o<=4;o++)for(let s=-4;s<=4;s++){let r=Math.max(Math.abs(s),Math.abs(o)),i=t+s,a=n+o;i>=0&&i<this.size&&a>=0&&a<this.size&&this.setFunctionModule(i,a,r!==2&&r!==4,ze.Position)}}drawAlignmentPattern(t,n){for(let o=-2;o<=2;o++)for(let s=-2;s<=2;s++)this.setFunctionModule(t+s,n+o,Math.max(Math.abs(s),Math.abs(o))!==1,ze.Alignment)}setFunctionModule(t,n,o,s=ze.Function){this.modules[n][t]=o,this.types[n][t]=s}addEccAndInterleave(t){let n=this.version,o=this.ecc;if(t.length!==Po(n,o))throw new RangeError("Invalid argument");let s=Pa[o[0]][n],r=Na[o[0]][n],i=Math.floor(ar(n)/8),a=s-i%s,c=Math.floor(i/s),u=[],f=qf(r);for(let h=0,p=0;h<s;h++){let A=t.slice(p,p+c-r+(h<a?0:1));p+=A.length;let $=Yf(A,f);h<a&&A.push(0),u.push(A.concat($))}let d=[];for(let h=0;h<u[0].length;h++)u.forEach((p,A)=>{(h!==c-r||A>=a)&&d.push(p[h])});return d}drawCodewords(t){if(t.length!==Math.floor(ar(this.version)/8))throw new RangeError("Invalid argument");let n=0;for(let o=this.size-1;o>=1;o-=2){o===6&&(o=5);for(let s=0;s<this.size;s++)for(let r=0;r<2;r++){let i=o-r,c=(o+1&2)===0?this.size-1-s:s;!this.types[c][i]&&n<t.length*8&&(this.modules[c][i]=ue(t[n>>>3],7-(n&7)),n++)}}}applyMask(t){if(t<0||t>7)throw new RangeError("Mask value out of range");for(let n=0;n<this.size;n++)for(let o=0;o<this.size;o++){let s;switch(t){case 0:s=(o+n)%2===0;break;case 1:s=n%2===0;break;case 2:s=o%3===0;break;case 3:s=(o+n)%3===0;break;case 4:s=(Math.floor(o/3)+Math.floor(n/2))%2===0;break;case 5:s=o*n%2+o*n%3===0;break;case 6:s=(o*n%2+o*n%3)%2===0;break;case 7:s=((o+n)%2+o*n%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[n][o]&&s&&(this.modules[n][o]=!this.modules[n][o])}}getPenaltyScore(){let t=0;for(let r=0;r<this.size;r++){let i=!1,a=0,c=[0,0,0,0,0,0,0];for(let u=0;u<this.size;u++)this.modules[r][u]===i?(a++,a===5?t+=Ta:a>5&&t++):(this.finderPenaltyAddHistory(a,c),i||(t+=this.finderPenaltyCountPatterns(c)*No),i=this.modules[r][u],a=1);t+=this.finderPenaltyTerminateAndCount(i,a,c)*No}for(let r=0;r<this.size;r++){let i=!1,a=0,c=[0,0,0,0,0,0,0];for(let u=0;u<this.size;u++)this.modules[u][r]===i?(a++,a===5?t+=Ta:a>5&&t++):(this.finderPenaltyAddHistory(a,c),i||(t+=this.finderPenaltyCountPatterns(c)*No),i=this.modules[u][r],a=1);t+=this.finderPenaltyTerminateAndCount(i,a,c)*No}for(let r=0;r<this.size-1;r++)for(let i=0;i<this.size-1;i++){let a=this.modules[r][i];a===this.modules[r][i+1]&&a===this.modules[r+1][i]&&a===this.modules[r+1][i+1]&&(t+=Nf)}let n=0;for(let r of this.modules)n=r.reduce((i,a)=>i+(a?1:0),n);let o=this.size*this.size,s=Math.ceil(Math.abs(n*20-o*10)/o)-1;return t+=s*Pf,t}getAlignmentPatternPositions(){if(this.version===1)return[];{let t=Math.floor(this.version/7)+2,n=this.version===32?26:Math.ceil((this.version*4+4)/(t*2-2))*2,o=[6];for(let s=this.size-7;o.length<t;s-=n)o.splice(1,0,s);return o}}finderPenaltyCountPatterns(t){let n=t[1],o=n>0&&t[2]===n&&t[3]===n*3&&t[4]===n&&t[5]===n;return(o&&t[0]>=n*4&&t[6]>=n?1:0)+(o&&t[6]>=n*4&&t[0]>=n?1:0)}finderPenaltyTerminateAndCount(t,n,o){return t&&(this.finderPenaltyAddHistory(n,o),n=0),n+=this.size,this.finderPenaltyAddHistory(n,o),this.finderPenaltyCountPatterns(o)}finderPenaltyAddHistory(t,n){n[0]===0&&(t+=this.size),n.pop(),n.unshift(t)}};function fe(e,t,n){if(t<0||t>31||e>>>t)throw new RangeError("Value out of range");for(let o=t-1;o>=0;o--)n.push(e>>>o&1)}function ue(e,t){return(e>>>t&1)!==0}var Pn=class{constructor(t,n,o){if(this.mode=t,this.numChars=n,this.bitData=o,n<0)throw new RangeError("Invalid argument");this.bitData=o.slice()}getData(){return this.bitData.slice()}},Uf=[1,10,12,14],Ff=[2,9,11,13],jf=[4,8,16,16];function Ua(e,t){return e[Math.floor((t+7)/17)+1]}function Fa(e){let t=[];for(let n of e)fe(n,8,t);return new Pn(jf,e.length,t)}function Wf(e){if(!ja(e))throw new RangeError("String contains non-numeric characters");let t=[];for(let n=0;n<e.length;){let o=Math.min(e.length-n,3);fe(Number.parseInt(e.substring(n,n+o),10),o*3+1,t),n+=o}return new Pn(Uf,e.length,t)}function Gf(e){if(!Wa(e))throw new RangeError("String contains unencodable characters in alphanumeric mode");let t=[],n;for(n=0;n+2<=e.length;n+=2){let o=rr.indexOf(e.charAt(n))*45;o+=rr.indexOf(e.charAt(n+1)),fe(o,11,t)}return n<e.length&&fe(rr.indexOf(e.charAt(n)),6,t),new Pn(Ff,e.length,t)}function Hf(e){return e===""?[]:ja(e)?[Wf(e)]:Wa(e)?[Gf(e)]:[Fa(Kf(e))]}function ja(e){return zf.test(e)}function Wa(e){return Rf.test(e)}function Qf(e,t){let n=0;for(let o of e){let s=Ua(o.mode,t);if(o.numChars>=1<<s)return Number.POSITIVE_INFINITY;n+=4+s+o.bitData.length}return n}function Kf(e){e=encodeURI(e);let t=[];for(let n=0;n<e.length;n++)e.charAt(n)!=="%"?t.push(e.charCodeAt(n)):(t.push(Number.parseInt(e.substring(n+1,n+3),16)),n+=2);return t}function ar(e){if(e<lr||e>ur)throw new RangeError("Version number out of range");let t=(16*e+128)*e+64;if(e>=2){let n=Math.floor(e/7)+2;t-=(25*n-10)*n-55,e>=7&&(t-=36)}return t}function Po(e,t){return Math.floor(ar(e)/8)-Na[t[0]][e]*Pa[t[0]][e]}function qf(e){if(e<1||e>255)throw new RangeError("Degree out of range");let t=[];for(let o=0;o<e-1;o++)t.push(0);t.push(1);let n=1;for(let o=0;o<e;o++){for(let s=0;s<t.length;s++)t[s]=cr(t[s],n),s+1<t.length&&(t[s]^=t[s+1]);n=cr(n,2)}return t}function Yf(e,t){let n=t.map(o=>0);for(let o of e){let s=o^n.shift();n.push(0),t.forEach((r,i)=>n[i]^=cr(r,s))}return n}function cr(e,t){if(e>>>8||t>>>8)throw new RangeError("Byte out of range");let n=0;for(let o=7;o>=0;o--)n=n<<1^(n>>>7)*285,n^=(t>>>o&1)*e;return n}function Xf(e,t,n=1,o=40,s=-1,r=!0){if(!(lr<=n&&n<=o&&o<=ur)||s<-1||s>7)throw new RangeError("Invalid value");let i,a;for(i=n;;i++){let d=Po(i,t)*8,h=Qf(e,i);if(h<=d){a=h;break}if(i>=o)throw new RangeError("Data too long")}for(let d of[Da,za,Ra])r&&a<=Po(i,d)*8&&(t=d);let c=[];for(let d of e){fe(d.mode[0],4,c),fe(d.numChars,Ua(d.mode,i),c);for(let h of d.getData())c.push(h)}let u=Po(i,t)*8;fe(0,Math.min(4,u-c.length),c),fe(0,(8-c.length%8)%8,c);for(let d=236;c.length<u;d^=253)fe(d,8,c);let f=Array.from({length:Math.ceil(c.length/8)},()=>0);return c.forEach((d,h)=>f[h>>>3]|=d<<7-(h&7)),new ir(i,t,f,s)}function Ga(e,t){var d;let{ecc:n="L",boostEcc:o=!1,minVersion:s=1,maxVersion:r=40,maskPattern:i=-1,border:a=1}=t||{},c=typeof e=="string"?Hf(e):Array.isArray(e)?[Fa(e)]:void 0;if(!c)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof e}`);let u=Xf(c,Df[n],s,r,i,o),f=Vf({version:u.version,maskPattern:u.mask,size:u.size,data:u.modules,types:u.types},a);return t!=null&&t.invert&&(f.data=f.data.map(h=>h.map(p=>!p))),(d=t==null?void 0:t.onEncoded)==null||d.call(t,f),f}function Vf(e,t=1){if(!t)return e;let{size:n}=e,o=n+t*2;e.size=o,e.data.forEach(r=>{for(let i=0;i<t;i++)r.unshift(!1),r.push(!1)});for(let r=0;r<t;r++)e.data.unshift(Array.from({length:o},i=>!1)),e.data.push(Array.from({length:o},i=>!1));let s=ze.Border;e.types.forEach(r=>{for(let i=0;i<t;i++)r.unshift(s),r.push(s)});for(let r=0;r<t;r++)e.types.unshift(Array.from({length:o},i=>s)),e.types.push(Array.from({length:o},i=>s));return e}function Re({label:e,link:t}){return l`<div class="invitation">
    <${mr} link=${t} /><${fr} ...${{label:e,link:t}} />
  </div>`}function fr({label:e,link:t}){let n=O(null),[o,s]=w(!1);function r(){var i;(i=n.current)==null||i.select(),s(document.execCommand("copy"))}return l`
    <div class="with-button">
      <label class="field">${e}<input ref=${n} readonly value=${t} /></label>
      <button onClick=${r}>${m(o?"common.copied":"common.copy")}</button>
    </div>
  `}function mr({link:e}){let{size:t,data:n}=Gt(()=>Ga(e,{ecc:"M",border:3}),[e]),o=n.flatMap((s,r)=>s.map((i,a)=>i?`M${a} ${r}h1v1h-1z`:""));return l`
    <svg class="qr" viewBox="0 0 ${t} ${t}" role="img" aria-label=${m("common.qr")}>
      <rect width=${t} height=${t} rx="1.5" />
      <path d=${o.join("")} />
    </svg>
  `}function Ha({client:e}){let t=O(null),[n,o]=w(null),[s,r]=Kt();async function i(c){o(null);let u=await e.importRecord(c);return typeof u=="string"?u:(o(u),null)}function a({currentTarget:c}){var f;let[u]=(f=c.files)!=null?f:[];c.value="",u&&r(()=>i(u))}return l`
    <button disabled=${s||!e.connected} onClick=${()=>{var c;return(c=t.current)==null?void 0:c.click()}}>
      ${m(s?"lobby.importing":"lobby.import")}
    </button>
    <input ref=${t} type="file" accept=".json,.txt" hidden onChange=${a} />
    ${n&&l`<p class="caution" role="alert">${At(n)}</p>`}
  `}var Zf=5,Jf=25;function Qa(e){let[t,n]=w(Oe);return["mine","open","playing","finished"].map(o=>l`<${tm} key=${o} ...${{...e,which:o,ours:t,onOurs:n}} />`)}function tm({client:e,which:t,edition:n,ours:o,onOurs:s}){let[r,i]=w(Zf),[{tables:a,more:c},u]=w({tables:[],more:!1});k(()=>{let d=!0;return(t==="mine"?Uo(e):em(e,t,r)).then(h=>{d&&u(h),d&&t==="mine"&&s(h.tables.map(({code:p})=>p))}),()=>{d=!1}},[n,r]);let f=a.filter(({code:d})=>t==="mine"||!o.includes(d));return f.length===0?t==="open"?l`<p class="quiet">${m("lobby.none")}</p>`:null:l`
    <h3>${m(`lobby.${t}`)}</h3>
    <ul>
      ${f.slice(0,r).map(d=>l`<${nm} key=${d.code} table=${d} ours=${t==="mine"} />`)}
    </ul>
    ${(c||f.length>r)&&l`<button class="plain" onClick=${()=>i(r+Jf)}>${m("lobby.more")}</button>`}
  `}async function Uo(e){var o;let{tables:t}=await e.tables({codes:Oe(),token:(o=e.identity.me)==null?void 0:o.token}),n=t.filter(({code:s,rematch:r})=>r&&yt(s).length>0&&yt(r).length===0);for(let{code:s,rematch:r=""}of n){for(let i of yt(s).reverse())Rt(r,i);Le(r,!0)}return n.some(({rematch:s=""})=>yt(s).length>0)?Uo(e):{tables:t.sort((s,r)=>+!!s.result-+!!r.result),more:!1}}async function em(e,t,n){let{tables:o,more:s}=await e.tables({status:t});for(;s&&o.length<n;){let r=await e.tables({status:t,before:o[o.length-1].number});[o,s]=[[...o,...r.tables],r.more]}return{tables:o,more:s}}function nm({table:e,ours:t}){let{code:n,seats:o,result:s}=e,r=s?0:o.filter(({kind:a})=>a==="empty").length,i=s?"see":t?"return":r?"join":"watch";return l`
    <li>
      <a href=${ot(n)} onClick=${Y}>
        <span class="code">${n}</span>
        <span class="names">
          ${o.map((a,c)=>a.name&&l`<span class=${c===(s==null?void 0:s.winner)?"winner":""}><${nt} of=${e} seat=${c} /><bdi>${E(a)}</bdi></span>`)}
          ${r>0&&l`<span class="quiet">${m("lobby.empty",{count:r})}</span>`}
        </span>
        <span class="verb">${m(`lobby.${i}`)}</span>
      </a>
    </li>
  `}var Ka={history:"clock",ratings:"podium",events:"people",rules:"book",tv:"screen"};function qa({client:e,state:{server:t,lobbyEdition:n}}){let o=Object.entries(L("host")?{...Ka,host:"key"}:Ka);return l`
    <${Oa} title=${m("lobby.rest")}>
      <nav class="pages" aria-label=${m("lobby.elsewhere")}>
        ${o.map(([s,r])=>l`<a class="button" href="?${s}" onClick=${Y}><${W} name=${r} />${m(`lobby.${s}`)}</a>`)}
      </nav>
      <section class="card tables">
        <h2>${t?m("lobby.tables",{server:t.name}):m("link.connecting")}</h2>
        ${t&&l`<${Qa} client=${e} edition=${n} />`}
        <${Ha} client=${e} />
      </section>
      ${t&&l`<section class="card"><${Re} label=${m("lobby.invite")} link=${Qt(t,"./")} /></section>`}
      <footer class="credit">${m("lobby.credit")}</footer>
    <//>
  `}function dr(e,t){let n=t.filter(({code:s,maker:r,seats:i,attended:a,idle_seconds:c})=>r&&i.some(({kind:u})=>u==="empty")&&(a||c<300)&&e.every(u=>u.code!==s));return{own:e.filter(({result:s,idle_seconds:r})=>!s&&r<21600).sort((s,r)=>s.idle_seconds-r.idle_seconds),joinable:n.sort((s,r)=>+!s.attended-+!r.attended)}}function Ya(e){var o;let t=e.normalize("NFKC").toUpperCase(),[,n]=(o=t.match(/[?&](?:TABLE|EVENT)=(\w+)/))!=null?o:[];return n!=null?n:t.replace(/[^\p{L}\p{N}]/gu,"")}var om=6,sm=200;function Xa({client:e}){let[t,n]=w(!1);return l`
    <button class="plain" onClick=${()=>n(!0)}>
      <${W} name="key" />${m("code.short")}
    </button>
    ${t&&l`<${at} title=${m("code.title")} onClose=${()=>n(!1)}><${rm} client=${e} /><//>`}
  `}function rm({client:e}){let[[t,n],[o,s]]=[w(""),w("")],[r,i]=Kt(f=>f),a=O(null);k(()=>{var f;return(f=a.current)==null?void 0:f.focus()},[]);let c=Ya(t);async function u(){if(c.length===om)return Ft(c);let{tables:f}=await e.tables({codes:[c]});return f.length>0?ot(c):(s(c),null)}return l`
    <${te} class="with-button" onSend=${()=>i(u)}>
      <label class="field">
        ${m("code.label")}
        <input
          ref=${a}
          class="code"
          value=${t}
          onInput=${Nt(n)}
          maxlength=${sm}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck=${!1}
          enterkeyhint="go"
        />
      </label>
      <button class="primary" disabled=${r||!c}>${m("code.go")}</button>
    <//>
    <p class="caution" role="alert">${c&&c===o&&m("code.unknown",{code:c})}</p>
  `}var Va=2;function Za(e){return Bo().has("more")?l`<${qa} ...${e} />`:l`<${im} ...${e} />`}function im({client:e,state:{server:t,lobbyEdition:n}}){var _,M;an(m("title"));let[o,s]=Kt(x=>x),{own:r,joinable:i}=cm(e,n),a=ce(e,{type:"list_events",finished:!1},n),c=(a==null?void 0:a.type)==="events"?a.events:[],u=To(e),f=o||!e.connected,d=[...c.map(x=>fm(e,x)),...i.map(x=>lm(e,x))],h=r.map(um),p=[...d.slice(0,Va-Math.min(r.length,1)),...h].slice(0,Va).sort((x,I)=>+!x.awaited-+!I.awaited),A=(_=p[0])==null?void 0:_.awaited,$=r.find(({gathers:x,maker:I})=>{var T;return x&&I===((T=e.identity.me)==null?void 0:T.name)}),g=()=>pr($?Promise.resolve($.code):ka(e)),y=(x,I,T)=>l`<a class="button plain" href="?${x}" onClick=${Y}
      ><${W} name=${I} />${m(T)}</a
    >`;return l`
    <main class="lobby">
      <${we} atHome><${Lo} /><//>
      <${Ba} />
      <div class="ways">
        <${am} client=${e} />
        ${p.map(({key:x,icon:I,label:T,detail:H,enter:U},K)=>l`
            <button
              key=${x}
              class=${K===0&&A?"call primary":"call"}
              disabled=${f}
              onClick=${()=>s(U)}
            >
              <span class="party">${I}</span>
              <span class="words"><bdi>${T}</bdi>${" "}<small>${H}</small></span>
              <${W} name="next" />
            </button>
          `)}
        <button
          class=${A?"together":"together primary"}
          disabled=${f}
          onClick=${()=>s(g)}
        >
          <${W} name="people" />${m("lobby.together")}
        </button>
        <div class="with-button">
          <button
            class="wide"
            disabled=${f}
            onClick=${()=>s(()=>pr(Ma(e,u)))}
          >
            ${m("new.bot")}
          </button>
          <${ma} ladder=${u} />
        </div>
        <nav aria-label=${m("lobby.elsewhere")}>
          ${y("tutorial","book","lobby.tutorial")}
          ${y("puzzle","bulb","lobby.puzzle.short")}
          <${Xa} client=${e} /> ${y("more","podium","lobby.rest")}
        </nav>
      </div>
      <p class="unseen" role="status">${t?(M=d[0])==null?void 0:M.label:m("link.connecting")}</p>
    </main>
  `}function am({client:e}){let[,t]=w(""),{me:n}=e.identity;return n?l`<a class="button me" href="?player=${n.number}" onClick=${Y}
      ><bdi>${n.name}</bdi></a
    >`:l`<${De}
    name=${Lt()}
    onName=${o=>(Co(o),t(o))}
  />`}function cm(e,t){let[n,o]=w(()=>dr([],[]));return k(()=>{let s=!0;return Promise.all([Uo(e),e.tables({status:"open"})]).then(([r,i])=>s&&o(dr(r.tables,i.tables))),()=>{s=!1}},[t]),n}var pr=e=>e.then(t=>t&&ot(t)),Ja=e=>({key:e.code,icon:e.seats.map(({name:t},n)=>t&&l`<${nt} of=${e} seat=${n} />`),detail:mt(e.seats.map(E).filter(Boolean))}),lm=(e,t)=>({...Ja(t),label:m("lobby.join.table",{name:t.maker}),awaited:!0,enter:()=>pr(Sa(e,t.code))}),um=e=>({...Ja(e),label:m(`lobby.return.${e.status}`),awaited:!!e.attended&&e.seats.filter(({kind:t})=>t==="person").length>1,enter:async()=>ot(e.code)}),fm=(e,{code:t,name:n,entrants:o})=>({key:t,icon:l`<${W} name="podium" />`,label:m("lobby.join.event",{name:n}),detail:m("event.entrants",{count:o}),awaited:!0,enter:async()=>Ft(t)});var mm=30;function Fo({clocks:e,seat:t,now:n}){let o=e.running===t,s=Math.max(e.left[t]-(o?Math.max(n()-e.since,0):0),0),[,r]=w({});k(()=>{if(!o)return;let a=setTimeout(()=>r({}),s%1e3||1e3);return()=>clearTimeout(a)});let i=Math.ceil(s/1e3);return l`
    <span role="timer" class=${q({clock:!0,running:o,low:i<=mm})}>
      ${`${Math.floor(i/60)}:${`${i%60}`.padStart(2,"0")}`}
    </span>
  `}var d0=({played:e},t)=>e[t].final?m("event.final"):m("event.round",{round:t+1});function p0(e){let{status:t,played:n,rounds:o}=e;return t!=="playing"?m(`event.${t}`):n[n.length-1].final?m("event.final"):m(jo(e).length>0?"event.round_of":"event.after",{round:n.length,total:o})}function h0({rounds:e,seats:t,final:n,round_seconds:o,start_at:s,status:r}){return[m("event.terms",{rounds:e,seats:t}),o&&m("event.terms.minutes",{minutes:Math.ceil(o/60)}),n&&m("event.terms.final"),s&&r==="open"&&m("event.terms.start_at",{count:s})].filter(Boolean).join(" · ")}var jo=({pairings:e})=>Object.values(e).filter(({over:t})=>!t);function A0(e,t){let{entrants:n,order:o,played:s,draft:r}=e,i=A=>mt(A.map($=>E(n[$])));if(e.status==="finished"){let A=o.filter($=>n[$].place===1);return s.length>0?m("event.won",{names:i(A)}):m("event.unplayed")}let a=jo(e).length,c=a>0?m("event.still_playing",{count:a}):"",{entrant:u=-1,table:f}=t!=null?t:{};if(!n[u])return c;if(f)return m("event.your_game");let{presence:d}=n[u];if(d)return D("event.you",d);let h=s.length>0?r.findIndex(A=>A.includes(u)):-1;if(h<0)return c||m("event.you.in");let p=r[h].filter(A=>A!==u);return m("event.your_next",{number:h+1,names:i(p)})}var dm=["points","wins","opposition"],pm=3;function x0({view:e,own:t,numbers:n=e.order,tool:o}){let s=jo(e).flatMap(({entrants:c})=>c),r=Object.values(e.pairings).some(({places:c})=>c),i=r?dm:[],a=n.map(c=>{let u=e.entrants[c],f=s.includes(c)?"playing":u.presence;return l`<tr
      key=${c}
      class=${q({own:c===t,absent:u.presence})}
    >
      ${r&&l`<td>${u.place}</td>`}
      <th scope="row">
        <bdi>${E(u)}</bdi>
        ${u.bot&&l` <small>${m("players.bot")}</small>`}
        ${f&&l` <small class=${f} title=${D("event.is",f)}>${D("event.is",f)}</small>`}
      </th>
      ${i.map(d=>{var h;return l`<td class=${d}>${(h=u[d])!=null?h:0}</td>`})}
      ${o&&l`<td class="tool">${o(c)}</td>`}
    </tr>`});return l`
    <table class="standings">
      <thead>
        <tr>
          ${r&&l`<th scope="col">${m("club.rank")}</th>`}
          <th scope="col" class="entrant">${m("event.entrants",{count:e.order.length})}</th>
          ${i.map(c=>l`<th scope="col" class=${c}>${m(`event.${c}`)}</th>`)}
          ${o&&l`<td />`}
        </tr>
      </thead>
      <tbody>
        ${a}
      </tbody>
    </table>
  `}function v0({view:{order:e,entrants:t}}){let n=e.map(s=>t[s]),o=[...new Set(n.map(({place:s})=>s))].filter(s=>s<=pm);return l`<ol class="podium" aria-label=${m("event.podium")}>
    ${o.map(s=>{var i;let r=n.filter(a=>a.place===s);return l`<li class="step-${s}">
        ${r.map(a=>l`<bdi>${E(a)}</bdi>`)}
        <${ft} name="explorer-${s-1}" />
        <span class="block"
          ><strong>${m(`place.${s}`)}</strong>
          ${m("event.scored",{count:(i=r[0].points)!=null?i:0})}</span
        >
      </li>`})}
  </ol>`}function tc({client:e,view:{ends_at:t}}){if(t===void 0)return null;let n=e.now(),o={left:[t-n],since:n,running:0};return l`<${Fo} clocks=${o} seat=${0} now=${()=>e.now()} />`}function ec({client:e,table:{code:t,event:n="",last_round:o,result:s}}){var c,u;let r=(c=Qs(e,n))==null?void 0:c.view,i=l`<h1 class="unseen">${(u=r==null?void 0:r.name)!=null?u:m("title")}</h1>`;if(!r)return i;let a=r.played.map(({tables:f})=>f.indexOf(t)+1).find(Boolean);return l`${i}<a
      class="button plain event-badge"
      href=${Ft(n)}
      onClick=${Y}
      title=${m("event.standings")}
    >
      <${W} name="podium" /><span class="unseen">${m("event.standings")}</span>
      <span>
        ${o&&!s?l`<b class="caution">${m("event.last_round")}</b>`:m("event.table",{number:a})}
        ${!o&&!s&&l` <${tc} ...${{client:e,view:r}} />`}
      </span>
    </a>`}var oc={moments:[],slots:[],old:0,best:[],journeys:[]},hm=3200,sc=6e3,Am=1800,$m=2;function rc(e,t,n){let{kept:o,step_count:s,stakes:r,leader:i,best:a=[],journeys:c=[]}=t,u=[...e.moments.slice(0,o),...t.moments],f=t.moments.filter(d=>d.step_count>e.old);return{...e,moments:u,stakes:r,leader:i,journeys:c,slots:f.length>0?gm(e.slots,f,n):e.slots,old:Math.max(e.old,s),best:a.map(d=>u[d])}}function ic(e,{step_count:t,options:n},o){let s=o.filter(({kind:i,seat:a})=>a!==void 0&&i!=="end").pop(),r=n.quick_start&&o.some(({kind:i})=>i==="station");return{...e,slots:e.slots.filter(({moment:i})=>i.step_count<=t),old:Math.min(e.old,t),deed:o.length===0||r?void 0:s!=null?s:e.deed}}var Wo=({slots:e},t)=>e.find(({from:n,until:o})=>n<=t&&t<o);function gm(e,t,n){let o=t.find(({kind:c})=>c==="win");if(o)return[{moment:o,from:n,until:n+sc}];let s=[...e.flatMap(({moment:c,from:u})=>u>n?c:[]),...t],r=[...s].sort((c,u)=>u.weight-c.weight),i=s.filter(c=>r.indexOf(c)<$m),a=e.filter(({from:c,until:u})=>c<=n&&n<u).map(c=>({...c,until:Math.max(n,c.from+nc(c.moment,!0))}));return i.forEach((c,u)=>{var d,h;let f=(h=(d=a[a.length-1])==null?void 0:d.until)!=null?h:n;a.push({moment:c,from:f,until:f+nc(c,u<i.length-1)})}),a}var nc=({way:e},t)=>e?sc/(t?2:1):t?Am:hm;var ym=[],wm=200,_m=24;function hr({seq:e,board:t,view:n},o){var i,a,c,u,f,d;let s=(o==null?void 0:o.view.code)===n.code?o:null,r=s?s.steps.length-Math.abs(((i=n.undos)!=null?i:0)-((a=s.view.undos)!=null?a:0)):0;return{seq:e,board:s!=null&&s.view.game?s.board:t,view:n,role:(c=s==null?void 0:s.role)!=null?c:{seats:[],owner:!1},steps:(u=s==null?void 0:s.steps.slice(0,Math.max(Math.min(r,n.step_count),0)))!=null?u:[],latest:[],chat:s&&s.view.chat_edition===n.chat_edition?s.chat:[],edition:{},story:{...(f=s==null?void 0:s.story)!=null?f:oc,stakes:void 0,deed:void 0,old:n.step_count},reactions:(d=s==null?void 0:s.reactions)!=null?d:[]}}function D0({board:e,view:t,steps:n,choices:o}){return{...hr({type:"snapshot",seq:0,board:e,view:t},null),role:{seats:[0],owner:!1},steps:n,latest:n.slice(-1),offer:{type:"choices",revision:t.revision,choices:o}}}function lc(e,t){var s,r;let{steps:n,view:o}=e;switch(t.type){case"diff":{if(t.seq!==e.seq+1)return null;let i=Ho(o,t.patch),a=n.length===o.step_count?t.steps:[],{said:c,news:u=[]}=t,f=i.chat_edition===o.chat_edition?e.chat:[];return{...e,seq:t.seq,heard:c||u.length>0?{news:u,said:c}:e.heard,view:i,story:i.revision===o.revision?e.story:ic(e.story,i,t.steps),steps:i.revision===o.revision?n:[...n,...a].slice(0,i.step_count),latest:i.revision===o.revision?e.latest:t.steps,chat:(c==null?void 0:c.number)===Un(e)+1?ac(e,[c]):f}}case"chat":return t.table===o.code?{...e,chat:ac(e,t.lines)}:e;case"steps":return t.table!==o.code||t.after>n.length?e:{...e,steps:[...n,...t.steps.slice(n.length-t.after)].slice(0,o.step_count)};case"commentary":return t.table===o.code?{...e,story:rc(e.story,t,Date.now())}:e;case"reaction":{let{reactions:i}=e,a={kind:t.kind,number:((r=(s=i[i.length-1])==null?void 0:s.number)!=null?r:0)+1};return{...e,reactions:[...i,a].slice(-_m)}}case"role":return{...e,role:t};case"choices":return{...e,offer:t};default:return e}}function ln({offer:e,view:t,role:n}){var r,i,a;let o=(a=(i=(r=t.game)==null?void 0:r.decision)==null?void 0:i.seat)!=null?a:-1;return n.seats.includes(o)&&!t.seats[o].out&&(e==null?void 0:e.revision)===t.revision?e.choices:ym}function Go({role:e},t,n){var o;return(o=e.may)==null?void 0:o.find(s=>s.intent===t&&s.seat===n)}var Un=({chat:e})=>{var t,n;return(n=(t=e[e.length-1])==null?void 0:t.number)!=null?n:0};function ac(e,t){let n=t.filter(({number:o})=>o>Un(e));return[...e.chat,...n].slice(-wm)}function Ho(e,t){if(!cc(t))return t;let n=cc(e)?{...e}:{};for(let[o,s]of Object.entries(t))s===null?delete n[o]:n[o]=Ho(n[o],s);return n}function cc(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}var Ar=!1,uc=()=>Ar;function Qo({view:{code:e,chat_count:t=0}}){let[n,o]=w(()=>{var r;return Number((r=L(`read.${e}`))!=null?r:0)}),s=()=>t>n&&(F(`read.${e}`,`${t}`),o(t));return[Math.max(t-n,0),s]}function Ko({client:e,table:{view:t,role:n,chat:o},onSeen:s}){let[r,[i,a]]=[O(null),w(!1)];k(()=>{let $=new IntersectionObserver(g=>a(Ar=g[g.length-1].isIntersecting));return r.current&&$.observe(r.current),()=>($.disconnect(),Ar=!1)},[]),k(()=>{i&&s()},[i,t.chat_count]);let c=e.may("mute"),[[u,f],[d,h]]=[w(""),w(Lt)],p=n.seats.length===0&&!e.identity.me;async function A(){if(!u.trim()||p&&!await rn(e,d))return;f(""),await e.act({type:"say",text:u,name:Io(Lt())})||f(g=>g||u)}return l`
    <div class="lines chat" role="log" tabindex="0" aria-label=${m("chat.title")}>
      <div>
        ${o.length===0&&l`<p>${m("chat.none")}</p>`}
        ${o.map(({number:$,name:g,text:y,colour:_})=>l`
            <p key=${$}>
              ${_===void 0?l`<${W} name="eye" />`:l`<${ft} name="explorer-${_}" />`}
              <span><bdi class="speaker">${g}</bdi> <bdi>${y}</bdi></span>
              ${_===void 0&&c&&l`<${dt} glyph="silence" label=${m("chat.mute",{name:g})} onClick=${()=>c({line:$})} />`}
            </p>
          `)}
      </div>
    </div>
    <${te} class="with-button" onSend=${A}>
      ${p&&u&&l`<${De} name=${d} onName=${h} />`}
      <input
        ref=${r}
        value=${u}
        onInput=${Nt(f)}
        maxlength="500"
        enterkeyhint="send"
        aria-label=${m("chat.say")}
        placeholder=${m("chat.say")}
      />
      <button>${m("chat.send")}</button>
    <//>
  `}function fc(e,t,n,o,s,r){var h;let{kind:i,label:a,currents:c={},source:u}=e.hexes[o],f=t.floes[o],d=[...s.map(({kind:p,cost:A={}})=>m(`${r?"seen":"way"}.${p}`,{cost:bt(A)||m("hex.free")})),f?Fn(e,f):a?D("island",a):m(`hex.${i}`),...t.explorers.flatMap((p,A)=>p.filter($=>$===o).map(()=>m("hex.explorer",{name:E(n[A])}))),bt((h=t.items[o])!=null?h:{}),...Object.entries(c).map(([p,A])=>m("hex.current",{side:m(`side.${p}`),count:A})),u?m("hex.source"):""];return`${o}: ${d.filter(Boolean).join(m("list.clause"))}`}function Fn(e,{id:t,turned:n}){let o=r=>m(`side.${_e[(_e.indexOf(r)+n)%_e.length]}`),s=e.floes[t].map(o);return s.length?m("hex.jagged",{sides:mt(s)}):m("hex.smooth")}function mc(e){let{tolls:t,airlift:n,exposed:o}=e!=null?e:{},s=Object.values(t!=null?t:{}).reduce((r,i)=>r+i,0);return[t&&m("warning.toll",{count:s,places:mt(Object.keys(t))}),n?m("warning.airlift"):o&&m("warning.exposed",{places:mt(o)})].filter(Boolean).join(" ")}function bt(e){return mt(Object.entries(e).map(([t,n])=>m(`count.${t}`,{count:n})))}var bm=["floe","card","draw","end"],xm=["station","floe","card","place"],vm=24,ne=({kind:e=""})=>!bm.includes(e);function Ne({options:e},t){if(!e.quick_start)return 0;let n=t.findIndex(({kind:o=""})=>!xm.includes(o));return n<0?t.length:n}function dc(e,t,n){let o=Math.max(n,Ne(e,t)),s=[];return t.slice(o).forEach((r,i)=>{if(!ne(r))return;let[a,c]=[Pe(e,r,o+i+1),s[s.length-1]];(c==null?void 0:c.name)===a?c.deeds=m("step.then",{first:c.deeds,second:un(r)}):s.push({name:a,deeds:un(r)})}),s.map(r=>m("step.sentence",r)).join(" ")}function pc(e,{kind:t,at:n,to:o,side:s,spin:r,item:i,cost:a},c){var d;let u=(d=r!=null?r:i)!=null?d:s&&!o?"off":void 0,f=m([e,t,u!=null?u:[]].flat().join("."),{at:n,to:o,...c});return a?m("step.paying",{step:f,cost:bt(a)}):f}var un=e=>pc("step",e);function qo(e,t,n){var s;let o=n?Fn(e,{id:n,turned:(s=t.turned)!=null?s:0}):"";return pc("advise",t,{floe:o})}function Pe({origin:e,seats:t},{seat:n=0},o){return E((e&&o<=e.step_count?e.seats:t)[n])}function hc(e,{kind:t,who:n}){let o=D("news",t)===t?"":m(`news.${t}`,{name:n&&E(n)});return t==="starts"&&e.votes?`${$r(e)} ${o}`:o}function $r({seats:e,votes:t=[]}){let n=e.flatMap((o,s)=>o.level?[]:`${E(o)} ${t[s]}`);return t.some(Boolean)?m("vote.tally",{votes:mt(n)}):m("vote.none")}function fn(e){let{result:t,seats:n}=e,{reason:o="",winner:s}=t!=null?t:{};if(o==="unfinished"||o==="closed")return[m(`result.${o}`),""];let r=n.flatMap(f=>f.out?m(`news.${f.out}`,{name:E(f)}):[]),i=o==="last_seat"&&r.join(" ")||D("result",o),a=`${i} ${m("result.by_position")}`;if(s!==void 0)return[m("prompt.won",{name:E(n[s])}),o==="as_it_stood"?a:i];let c=n.filter((f,d)=>{var h;return((h=e.places)==null?void 0:h[d])===1}),u=n.every(f=>f.out||c.includes(f));return!e.places||u&&o==="agreed"?[m("prompt.drawn"),i]:[m("result.first",{count:c.length,names:mt(c.map(E))}),a]}function Yo({places:e=[],result:t}){return((t==null?void 0:t.reason)==="closed"?[]:e.map((o,s)=>s)).sort((o,s)=>e[o]-e[s])}function gr(e,t){var i;let n=e.slice(-vm).reverse(),o=(i=n.find(ne))==null?void 0:i.seat,s=({seat:a})=>t===void 0?(a!=null?a:o)!==o:a===t,r=n.findIndex(s);return e.length-(r<0?n.length:r)}function Xo({unrated:e,rated:t=[],seats:n}){if(e)return D("unrated",e);let o=n.filter((s,r)=>s.name&&!t.includes(r));return o.length>0?m("rated.except",{names:mt(o.map(E))}):m("rated.all")}var km=["starts","time","draw_lapsed"],Mm=6e3,Sm=2;function Ac({table:e}){let[t,n]=w([]);return k(()=>{if(!(e!=null&&e.heard))return;let{view:o,role:s,seq:r,heard:i}=e,a=s.seats.map(d=>o.seats[d].name),u=i.news.filter(({kind:d,who:h})=>!a.includes(h==null?void 0:h.name)||km.includes(d)).map(d=>hc(o,d)).filter(Boolean);i.said&&!uc()&&u.push(m("plain.says",{...i.said}));let f=u.map((d,h)=>({text:d,key:`${r} ${h}`}));n(d=>[...d,...f].slice(-Sm)),setTimeout(()=>n(d=>d.filter(h=>!f.includes(h))),Mm)},[e==null?void 0:e.heard]),l`<div class="news-flash" aria-live="polite">
    ${t.map(({text:o,key:s})=>l`<p key=${s}><bdi>${o}</bdi></p>`)}
  </div>`}function $c({client:e}){let[t,n]=w(""),[o,s]=w(null),{me:r}=e.identity;if(t==="saved")return l`<p class="quiet" role="status">${m("account.pin_saved")}</p>`;if(!r||r.has_pin||r.banned||L(`no_pin.${r.number}`))return null;let i=()=>(F(`no_pin.${r.number}`,"1"),n("declined")),a=async c=>{let u=await e.query({type:"set_pin",token:r.token,pin:c});u.type==="refused"?s(u):n("saved")};return l`
    <div class="offer pin-offer">
      <span>${m("pin.offer",{name:r.name})}</span>
      <button onClick=${()=>n("asking")}>${m("pin.set")}</button>
      <button class="plain" onClick=${i}>${m("pin.decline")}</button>
    </div>
    ${t==="asking"&&l`<${at} title=${m("pin.set")} onClose=${()=>n("")}>
        <p>${m("account.why_pin")}</p>
        <${Dn} focused label=${m("account.pin")} action=${m("common.save")} onPin=${a} />
        <p class="caution" role="status">${o&&At(o)}</p>
      <//>`}
  `}async function gc(e,t,n){let o=btoa(String.fromCharCode(...new TextEncoder().encode(`:${n}`))),s=await fetch(e,{headers:{Authorization:`Basic ${o}`}}).catch(()=>null);if(!(s!=null&&s.ok))return!1;let r={href:URL.createObjectURL(await s.blob()),download:t};return Object.assign(document.createElement("a"),r).click(),!0}function yc({href:e,name:t,label:n}){async function o(s){let r=L("password");r&&(s.preventDefault(),await gc(e,t,r)||open(e))}return l`<a class="button" download=${t} ...${{href:e,onClick:o}}>${n}</a>`}var wc={station:"step",drift:"ice",rotate:"ice",place:"ice",fish:"swim",divert:"bear",airlift:"airlift"},yr=(e,t,{path:n=[]})=>n.some(o=>e.hexes[o].kind==="sea"&&!(t!=null&&t.floes[o]));function _c(e,t,n){var u;let{kind:o="",to:s="",path:r,cost:i}=n;if(!r)return o in wc?[wc[o]]:[];let a=[i!=null&&i.rope?"rope":[],yr(e,t,n)?"swim":[]].flat(),c=e.hexes[s].kind==="camp"?["camp"]:(u=t.items[s])!=null&&u.bear?["bear"]:[];return[...a.length>0?a:["step"],...c]}var wr={win:{kind:"stakes",weight:90},camp:{kind:"hope",weight:40}},[Em,Cm]=[50,10];function bc(e,{kind:t,seat:n,step_count:o,rival:s,count:r,goal:i}){let a=[t,i!=null?i:t==="camp"?r:[]].flat().join(".");if(D("moment",a)===a)return"";let c=u=>Pe(e,{step:"",seat:u},o);return m(`moment.${a}`,{name:c(n),rival:c(s),count:r})}var _r=({seats:e},{goal:t,seat:n})=>t in wr?m(`stakes.${t}`,{name:E(e[n])}):"";function Ue({view:e,story:{stakes:t}}){var o,s;return t&&t.seat===((s=(o=e.game)==null?void 0:o.decision)==null?void 0:s.seat)&&t.goal in wr?t:void 0}function xc({steps:e,story:t},n){let o=({start:s,step_count:r,way:i})=>i&&s===n||s<n&&n<=r&&!e.slice(n,r).some(ne);return t.moments.filter(o).sort((s,r)=>r.weight-s.weight)[0]}var Fe=(e,t)=>({...t,text:bc(e,t)});function vc(e,t=Date.now()){var u,f,d,h;let{view:n,story:o}=e,s=(u=Wo(o,t))==null?void 0:u.moment;if(n.result){let[p]=Yo(n),A=((f=n.places)==null?void 0:f.filter(y=>y===1).length)===1,[$]=fn(n),g=(s==null?void 0:s.kind)==="win"?s.weight:0;return{text:$,kind:"result",seat:A?p:void 0,weight:g}}if(s&&bc(n,s))return Fe(n,s);let r=Ue(e);if(r)return{text:_r(n,r),seat:r.seat,...wr[r.goal]};let{seat:i=0,at:a}=(h=(d=n.game)==null?void 0:d.decision)!=null?h:{},c=E(n.seats[i]);return a?{text:m("caption.threat",{name:c}),kind:"threat",seat:i,weight:Em}:{...Im(e,i),kind:"play",weight:Cm*Bm(e)}}function Im({board:e,view:t,story:{deed:n}},o){var c,u;let s=(n==null?void 0:n.kind)==="move"&&yr(e,t.game,n)?"swim":n==null?void 0:n.kind,r=[s!=null?s:[],(c=n==null?void 0:n.item)!=null?c:[]].flat().join("."),i=D("caption",r)!==r,a=(u=i?n==null?void 0:n.seat:void 0)!=null?u:o;return{text:m(`caption.${i?r:"turn"}`,{name:E(t.seats[a])}),seat:a}}function Bm({board:e,view:t}){var o,s;let n=(s=(o=t.game)==null?void 0:o.explorers)!=null?s:[];return Math.max(0,...n.map(r=>r.filter(i=>e.hexes[i].kind==="camp").length))}function kc(e,{view:t,edition:n}){k(()=>{e.query({type:"tune_in",table:t.code})},[n])}function ke(e,t){var r;let[[,n],o]=[w({}),Date.now()],s=e.story.slots.flatMap(({from:i,until:a})=>[i,a]).find(i=>i>o);return k(()=>{if(s===void 0)return;let i=setTimeout(()=>n({}),s-Date.now()+1);return()=>clearTimeout(i)}),t!=null&&t.past?xc(e,t.past.step_count):(r=Wo(e.story,o))==null?void 0:r.moment}var[Sc,br,jn,Om]=["#17293b","#ffd166","#e4472b","#f3c49b"],Mc=e=>l`
  <circle r="27" fill="#fff8ea" />
  <circle r="20" fill=${Om} stroke-width="1.4" />
  ${e}
`,xr={crown:()=>l`
    <path d="M-22 17-27-14l15 12L0-22 12-2l15-12-5 31z" fill=${br} />
    <path d="M-22 17h44v6h-44z" fill="#dd9f2f" />
    <circle cy="7" r="4" fill=${jn} stroke-width="1.4" />
  `,cup:()=>l`
    <path
      d="M-15-18h-11q0 18 14 19M15-18h11q0 18-14 19"
      fill="none"
      stroke="#dd9f2f"
      stroke-width="5"
    />
    <path d="M-17-25h34Q18 4 4 9v9h-8V9Q-18 4-17-25z" fill=${br} />
    <path d="M-14 18h28v8h-28z" fill="#9c5a3c" />
    <path d="M-9-19q0 12 4 18" fill="none" stroke="#fff" />
  `,helicopter:()=>l`
    <path d="M-4 10v9M-18 10v9M-26 19H4" fill="none" stroke="#c9d8e4" stroke-width="3" />
    <path d="M2-6h22l4-9h3V0L2 5z" fill=${jn} />
    <path d="M-28 4q0-15 17-15H-2q8 0 8 11T-4 12h-17q-7 0-7-8z" fill=${jn} />
    <path d="M-25 1q2-8 12-8v8z" fill="#bfe8ff" stroke-width="1.4" />
    <path d="M-9-12v-7" stroke="#c9d8e4" stroke-width="3" />
    <path class="rotor" d="M-31-19h44" stroke="#c9d8e4" stroke-width="3" />
  `,barrier:()=>l`
    <circle r="25" fill=${jn} />
    <path d="M-16-5h32V5h-32z" fill="#fff" stroke="none" />
  `,wave:()=>l`
    <path d="M-28 20Q-26-22 6-22q17 0 21 14-13-7-18 3T28 12v8z" fill="#3fa7e0" />
    <path d="M-14-9Q-8-18 6-17q7 0 11 3" fill="none" stroke="#fff" stroke-width="4" />
  `,paw:()=>l`
    <g fill="#fff3d1">
      <path d="M0-2q9 0 16 14 4 12-7 12-9-3-18 0-11 0-7-12Q-9-2 0-2z" />
      <ellipse cx="-21" cy="-4" rx="6" ry="8" /><ellipse cx="21" cy="-4" rx="6" ry="8" />
      <ellipse cx="-8" cy="-17" rx="6" ry="8.5" /><ellipse cx="8" cy="-17" rx="6" ry="8.5" />
    </g>
  `,camp:()=>l`<use href="#tent" y="6" />`,cheer:()=>l`
    <path d="M0-27 8-9l19 2-14 13 4 19L0 15l-17 10 4-19-14-13 19-2z" fill=${br} />
    <path d="M-5-2v1M5-2v1M-5 5q5 5 10 0" fill="none" stroke-width="2.6" />
  `,heart:()=>l`
    <path d="M0 25C-40-2-22-36 0-13 22-36 40-2 0 25z" fill=${jn} />
    <path d="M-18-7q1-7 7-7" fill="none" stroke="#fff" stroke-width="3" />
  `,gasp:()=>Mc(l`
      <path d="M-7-5v1M7-5v1" stroke-width="4.5" />
      <path d="M-12-11q3-4 7-3M12-11q-3-4-7-3" fill="none" stroke-width="1.6" />
      <ellipse cy="9" rx="5" ry="6.5" fill="#7a2c20" />
    `),laugh:()=>Mc(l`
      <path d="M-12-4q4-7 8 0M4-4q4-7 8 0" fill="none" stroke-width="2.4" />
      <path d="M-11 3h22a11 11 0 0 1-22 0z" fill="#7a2c20" />
      <path d="M-8 5H8" stroke="#fff" stroke-width="2.6" />
    `),bear:()=>l`
    <g fill="#fff3d1">
      <circle cx="-18" cy="-17" r="8" /><circle cx="18" cy="-17" r="8" />
      <ellipse cy="2" rx="25" ry="23" />
    </g>
    <path d="M-15-9l8 3M15-9 7-6" />
    <path d="M-9-2v1M9-2v1" stroke-width="4" />
    <path d="M-5 5h10l-5 5z" fill=${Sc} />
    <path d="M0 10v4M-8 14q4 4 8 0 4 4 8 0" fill="none" />
  `},Ec={win:"cup",camp:"camp",bear:"bear",threat:"bear",flight:"paw",airlift:"helicopter",ride:"wave",block:"barrier",lead:"crown",missed:"gasp"},mn=({name:e})=>{var t;return l`<g stroke=${Sc} stroke-width="2" stroke-linejoin="round" stroke-linecap="round"
    >${(t=xr[e])==null?void 0:t.call(xr)}</g
  >`},je=({name:e,label:t})=>l`<svg
    class="icon"
    viewBox="-32 -32 64 64"
    role="img"
    aria-label=${t}
    aria-hidden=${!t}
  >
    <${mn} name=${e} />
  </svg>`;function vr({table:e,rewind:t}){let n=ke(e,t),o=t!=null&&t.past&&n?Fe(e.view,n):vc(e);return l`<${Wn} key=${o.text} view=${e.view} caption=${o} />`}function Wn({view:e,caption:{text:t,kind:n,seat:o}}){let s=n==="result"&&o!==void 0?"cup":Ec[n];return l`<span class="told" data-kind=${n}>
    ${s?l`<${je} name=${s} />`:o!==void 0&&l`<${nt} of=${e} seat=${o} />`}
    <bdi>${t}</bdi>
  </span>`}function Cc({table:{view:e,story:t},rewind:n}){let o=t.best.map(s=>{let r=Fe(e,s),i=()=>(n.replay(s.start,s.step_count),scrollTo(0,0));return r.text&&l`<button onClick=${i}>
        <${Wn} ...${{view:e,caption:r}} /><${W} name="play" />
      </button>`});return o.length>0&&l`<div class="best-moments" role="group" aria-label=${m("ending.best")}>
      <h3>${m("ending.best")}</h3>
      ${o}
    </div>`}var Ic=2;function Bc({rows:e}){if(e.length===0)return null;let t=[...new Set(e.map(({place:o})=>o))],n=t.map((o,s)=>{let r=e.filter(c=>c.place===o),i=D("place",`${o}`),a=Math.min(Math.ceil(Math.sqrt(r.length)),Ic+1);return l`<li
      class=${q({crowd:r.length>Ic,top:s===0})}
      style=${{"--step":Math.min(s,3),flexGrow:a,order:s===1?-1:0}}
    >
      <strong>${o===1&&t.length>1&&l`<${je} name="cup" />`}${i}</strong>
      <div>${r.map(Lm)}</div>
    </li>`});return l`<ol class="rostrum" aria-label=${m("ending.places")}>
    ${n}
  </ol>`}function Vo(e){return Yo(e).map(t=>{var i,a;let{player:n,out:o}=e.seats[t],[s,r]=[(a=(i=e.places)==null?void 0:i[t])!=null?a:0,e.colours[t]];return{place:s,colour:r,player:n,name:E(e.seats[t]),note:o&&m(`players.${o}`)}})}function Lm({name:e,colour:t,note:n,player:o}){let s=l`<bdi>${e}</bdi>`;return l`<span>
    ${t!==void 0&&l`<${ft} name="explorer-${t}" />`}
    ${o?l`<a class="player-link" href="?player=${o}" onClick=${Y}>${s}</a>`:s}
    ${n&&l`<small>${n}</small>`}
  </span>`}var Oc=12,Tm=9;function Sr({table:e,rewind:t}){var d,h,p;let{board:n,view:o,role:s,story:r}=e,[i,a]=[ke(e,t),t==null?void 0:t.past],c=(d=a==null?void 0:a.game)!=null?d:o.game;if(!c)return null;let u=a||s.seats.length>0?void 0:Ue(e),f=a||(h=o.result)==null?void 0:h.winner;return l`<g class="stage">
    ${f!==void 0&&l`<${Er} board=${n} journeys=${r.journeys} colour=${o.colours[f]} />`}
    ${(u==null?void 0:u.goal)==="win"&&Tc(n,c,u.seat).map(A=>l`<g transform=${J(A)}><circle class="beacon" r="44" /></g>`)}
    ${(u==null?void 0:u.step_count)===o.step_count&&l`<${Lc} board=${n} way=${(p=u.way)!=null?p:[]} />`}
    ${i&&l`<g
        key=${`${i.kind} ${i.step_count}`}
        class="moment colour-${o.colours[i.seat]}"
        data-kind=${i.kind}
        >${Dm(n,c,i)}</g
      >`}
  </g>`}function Er({board:e,journeys:t,colour:n}){return t.map((o,s)=>{let r=(s-1)*Tm,i=o.map(c=>G(e,c)).map(({x:c,y:u})=>({x:c+r/2,y:u+r})),a=kt(i);return l`<g class="journey colour-${n}" style=${{"--order":s}}>
      ${["casing","halo","ink"].map(c=>l`<polyline class=${c} points=${a} pathLength="1" />`)}
      <g transform=${J(i[0])}><circle r="13" /><text y="6">${s+1}</text></g>
    </g>`})}function Dm(e,t,{kind:n,seat:o,rival:s=o,path:r=[],way:i=[]}){let a=r.map(d=>G(e,d)),[c,u]=[a[0],a[a.length-1]],f=d=>l`<polyline class="streak ${d}" points=${kt(a)} />`;switch(n){case"win":case"camp":return[f("gold"),dn(u,"gold"),n==="win"&&Zo(u,"cup")];case"bear":return[f("alarm"),dn(u,"alarm"),kr(c,u,"bear")];case"flight":return[f("alarm"),dn(u,"foam"),Zo(c,"paw")];case"airlift":return[f("air"),dn(c,"alarm"),kr(c,u,"helicopter")];case"ride":return[f("foam"),dn(u,"foam"),kr(c,u,"wave")];case"block":return Tc(e,t,s).slice(0,1).map(d=>[dn(d,"alarm"),Zo(d,"barrier")]);case"lead":return t.explorers[o].map(d=>Zo(G(e,d),"crown"));case"missed":return l`<${Lc} board=${e} way=${i} />`}}function Lc({board:e,way:t}){let n=t.map(({at:o,to:s})=>o!=null?o:s);return t.map(({at:o,to:s,path:r},i)=>{let a=(r!=null?r:[o!=null?o:[],s!=null?s:[]].flat()).map(h=>G(e,h));if(a.length===0)return null;let[c,[{x:u,y:f}]]=[kt(a),a],d=n.slice(0,i).filter(h=>h===n[i]).length;return l`<g class="way">
      <polyline class="casing" points=${c} /><polyline points=${c} />
      <circle r="36" transform=${J(a[a.length-1])} />
      ${t.length>1&&l`<g class="number" transform=${J({x:u-30+30*d,y:f-30})}
          ><circle r="14" /><text y="6">${i+1}</text></g
        >`}
    </g>`})}var Tc=(e,t,n)=>t.explorers[n].filter(o=>e.hexes[o].kind!=="camp").map(o=>G(e,o)).sort((o,s)=>o.x-s.x),dn=(e,t)=>l`<g transform=${J(e)}
    ><g class="burst ${t}">
      <circle r="44" />
      ${Array.from({length:Oc},(n,o)=>l`<path d="M0-54v-${o%2?10:20}" transform="rotate(${o*360/Oc})" />`)}
    </g></g
  >`,Mr=({x:e,y:t})=>({x:e,y:t-44}),Zo=(e,t)=>l`<g transform="${J(Mr(e))} scale(0.75)"
    ><g class="popping"><${mn} name=${t} /></g
  ></g>`,kr=(e,t,n)=>l`<g
    class="travelling"
    style=${{"--from":be(Mr(e)),transform:be(Mr(t))}}
    ><g transform="scale(${t.x>e.x?-.9:.9} 0.9)"><${mn} name=${n} /></g
  ></g>`;var[pn,Hn,Cr,Dc]=[1080,48,210,88],Gn=pn-2*Hn;async function Rc(e){var a;let t=document.createElement("div");On(l`<${zm} table=${e} />`,t);let n=new XMLSerializer().serializeToString(t.children[0]);On(null,t);let o=new Image;o.src=`data:image/svg+xml,${encodeURIComponent(n)}`,await o.decode();let{width:s,height:r}=o,i=Object.assign(document.createElement("canvas"),{width:s,height:r});(a=i.getContext("2d"))==null||a.drawImage(o,0,0),i.toBlob(c=>{if(!c)return;let u={href:URL.createObjectURL(c),download:`iceflow-${e.view.code}.png`};Object.assign(document.createElement("a"),u).click()})}function zm({table:{board:e,view:t,story:n}}){var $;let{game:o,colours:s,result:r,ended:i}=t,[a,c]=[Vo(t),wt(e)],u=Math.min(Gn*c.height/c.width,Gn),f=u*c.width/c.height,d=Math.round(Cr+u+Hn+Dc*Math.ceil(a.length/2)+Hn/2),h=i&&new Date(i).toLocaleDateString(ct.language,{dateStyle:"long"}),[p]=fn(t),A=[...document.styleSheets].flatMap(g=>[...g.cssRules]);return l`<svg class="souvenir" width=${pn} height=${d} lang=${ct.language}>
    <style>
      ${A.map(({cssText:g})=>g).join("")}
    </style>
    <${Tn} />
    <rect width=${pn} height=${d} />
    <text class="small" x=${pn/2} y="64">${[m("title"),h!=null?h:[]].flat().join(" · ")}</text>
    <text class="large" x=${pn/2} y="162" font-size=${zc(p,Gn,84)}>${p}</text>
    <svg x=${(pn-f)/2} y=${Cr} width=${f} height=${u}>
      <${cn} ...${{board:e,game:o,colours:s}} latest=${[]}>
        <${Er} board=${e} journeys=${n.journeys} colour=${s[($=r==null?void 0:r.winner)!=null?$:0]} />
      <//>
    </svg>
    ${a.map(({place:g,name:y,colour:_},M)=>{let[x,I]=[Hn+M%2*Gn/2,Cr+u+Hn+Dc*(M>>1)];return l`<g transform="translate(${x} ${I+30})">
        ${g===1&&(r==null?void 0:r.winner)!==void 0?l`<g transform="translate(55 -4)"><${mn} name="cup" /></g>`:l`<text class="small" x="55" y="10">${m(`place.${g}`)}</text>`}
        <use href="#explorer-${_}" transform="translate(140 2) scale(1.35)" />
        <text x="180" y="12" font-size=${zc(y,Gn/2-190,42)}>${y}</text>
      </g>`})}
  </svg>`}function zc(e,t,n){var s;let o=document.createElement("canvas").getContext("2d");return o&&(o.font=`bold ${n}px system-ui, sans-serif`),n*Math.min(1,t/((s=o==null?void 0:o.measureText(e).width)!=null?s:t))}var Nc=e=>e?`?puzzle=${encodeURIComponent(e)}`:"?puzzle",pw=({today:e,number:t})=>m(e?"puzzle.today":t?"puzzle.number":"puzzle.missed",{number:t}),hw=({grade:e})=>D("puzzle.grade",`${e}`),Aw=({goal:e})=>D("puzzle.goal",e),$w=e=>e!=null&&e.best?m("puzzle.streak",{count:e.days,best:e.best}):m("puzzle.streak.none"),Rm=(e,t,n)=>t.filter(o=>o.seat===n).map(o=>qo(e,o)).join(m("list.clause"));function gw(e,t,{kind:n,line:o,seat:s,lacking:r={}}){var c,u;if(D("puzzle.refuted",n)===n)return"";let[{to:i="",cost:a={}}={}]=(c=o==null?void 0:o.steps)!=null?c:[];return m(`puzzle.refuted.${n}`,{name:E(t[s!=null?s:0]),steps:Rm(e,(u=o==null?void 0:o.steps)!=null?u:[],s),to:i,cost:bt(a),lacking:bt(r)})}function Pc(e,{view:t,role:{seats:n}}){let[o,s]=w(null),r=t.result&&n.length===1?n[0]:void 0;return k(()=>{r!==void 0&&e.query({type:"review",table:t.code,seat:r}).then(i=>i.type==="debrief"&&s(i))},[r]),o&&r!==void 0?{client:e,view:t,seat:r,debrief:o}:null}function Uc({client:e,view:t,seat:n,debrief:{next_level:o="",stand_ins:s=[],board:r}}){let[i,a]=Kt(),u={type:"create",...{...t.options,board:r,starter:"chosen",start_when_full:!0},seats:t.seats.length,name:t.seats[n].name},f=()=>a(()=>e.make(u,...s.map(()=>o)));return l`<button class="primary" disabled=${i||!e.connected} onClick=${f}>
    ${m("coach.next",{level:D("level",o)})}
  </button>`}function Fc({client:e,view:t,seat:n,debrief:{worst:o,missed:s,stand_ins:r=[]}}){let[i,a]=Kt(),{name:c}=t.seats[n],u={type:"branch",table:t.code,step_count:o==null?void 0:o.step_count,name:c,seat:n},f=()=>a(()=>e.make(u,...r));return l`
    ${s&&l`<div class="offer debrief"><span>${m("coach.missed")}</span><a class="button" href=${Nc(s)} onClick=${Y}>${m("coach.missed.find")}</a></div>`}
    ${o&&l`<div class="offer debrief"><span>${m("coach.worst",{...o})}</span><button disabled=${i||!e.connected} onClick=${f}>${m("coach.retry")}</button></div>`}
  `}function jc({client:e,table:t,watching:n,review:o,rewind:s}){let{view:r}=t,{code:i,rematch:a}=r,[c,u]=w(!1);k(()=>{c&&a&&ee(ot(a))},[c,a]);let f=async()=>u(await e.act({type:"rematch"})),d=!a&&(o==null?void 0:o.debrief.next_level);return l`
    <div class="actions what-next">
      ${a?l`<a class="button primary" href=${ot(a,n)} onClick=${Y}
              >${m("ending.next")}</a
            >`:e.may("rematch")&&l`<button class="primary" onClick=${f}>${m("ending.rematch")}</button>`}
      ${d&&l`<${Uc} ...${o} />`}
      ${r.event&&l`<a class="button primary" href=${Ft(r.event)} onClick=${Y}>${m("event.standings")}</a>`}
      <a class="button" href="./" onClick=${Y}>${m("ending.lobby")}</a>
    </div>
    <${Ir} view=${r} />
    <${Cc} ...${{table:t,rewind:s}} />
    ${o&&l`<${Fc} ...${o} />`}
    ${t.role.seats.length>0&&l`<${$c} client=${e} />`}
    <div class="actions">
      <button onClick=${()=>Rc(t)}>${m("ending.picture")}</button>
      <${Qn} code=${i} />
    </div>
  `}var Ir=({view:e})=>l`<${Bc} rows=${Vo(e)} />`,Qn=({code:e})=>l`<${yc}
    href="tables/${e}/record.json"
    name="iceflow-${e}.json"
    label=${m("table.record")}
  />`;function me({board:e,path:t,to:n,side:o,look:s}){if(!t)return null;let r=t.map(h=>G(e,h));!n&&o&&r.push(xt(r[r.length-1],gt(o),qt*.8));let[i,a]=r,[c,u]=r.slice(-2),f=xt(u,Br(c,u),-26),d=kt([xt(i,Br(i,a),24),...r.slice(1,-1),f]);return l`
    <g class="course ${s}">
      <polyline class="casing" points=${d} />
      <polyline points=${d} />
      <path d="M0-10 10 8H-10z" transform="${J(f)} rotate(${Br(c,u)})" />
    </g>
  `}var Br=(e,t)=>Math.atan2(t.x-e.x,e.y-t.y)*180/Math.PI;var[Jo,Or]=[13,16];function Wc({cost:e={},tolls:t,lacking:n,y:o=0}){let s=["rope","fish"].filter(c=>e[c]),r=s.length>1?0:7,i=r+s.length*(Jo+Or)+8,a=4-i/2;return s.length>0&&l`
      <g transform="translate(0 ${o})">
        <g class=${q({price:!0,toll:t,lacking:n})}>
          <rect x=${-i/2} y="-11" width=${i} height="22" rx="8" />
          ${r>0&&l`<path d="M${a+1} 0h4" />`}
          ${s.map((c,u)=>{let f=a+r+u*(Jo+Or);return l`<text x=${f+Jo/2} y="7">${e[c]}</text
              ><use href="#${c}-due" x=${f+Jo+Or/2} />`})}
        </g>
      </g>
    `}var Nm=["station","drift","move","flee"],Pm=["station","airlift","place","move","flee"];function Gc({decision:e,turn:t},n){let o=e==null?void 0:e.at,s=o!==void 0;return{origin:o,turned:0,fixed:s,walkers:n,final:s&&(e==null?void 0:e.seat)!==t}}function St(e,{origin:t,turned:n}){return e.filter(o=>o.to&&o.at===t&&(o.kind!=="place"||o.turned===n))}function We(e,t){let{origin:n,target:o}=t;if(o)return St(e,t).filter(r=>r.to===o);let s=e.filter(({kind:r})=>r==="take").length<=3;return e.filter(({at:r,kind:i})=>!Pm.includes(i)&&(r===n||!n&&i==="take"&&s))}function Hc(e,t){let n=St(e,t).map(o=>o.to);return new Set(n.length||t.origin?n:e.map(o=>o.at))}function Lr(e,t,n){let[o,...s]=St(e,t).filter(a=>a.to===n);if(!o)return{selection:Um(e,t,n)};let r=n===t.target;if(o.kind==="place"&&r)return{selection:Kn(t,1)};let i=Nm.includes(o.kind)&&!o.exposed&&!t.final;return s.length===0&&!o.airlift&&(r||i)?{selection:t,play:o}:{selection:{...t,target:n,missed:void 0}}}var ts=(e,t)=>({...Ge(e),origin:t});function Kn(e,t){return{...e,turned:(e.turned+t+6)%6,missed:void 0}}function Ge({origin:e,turned:t,fixed:n,walkers:o,final:s}){return{origin:n?e:void 0,turned:t,fixed:n,walkers:o,final:s}}function Qc({explorers:e,floes:t},n,o,s){var a;let r=e.map((c,u)=>(o+u)%e.length).filter(c=>e[c].includes(n)),i=r[s?r.indexOf((a=s.seat)!=null?a:-1)+1:0];return i!==void 0||!s&&n in t?{at:n,seat:i}:void 0}function Um(e,t,n){let{origin:o,fixed:s,missed:r,walkers:i}=t;if(n===o)return Ge(t);let a=(u="")=>(i==null?void 0:i.includes(u))||e.some(({at:f,kind:d})=>f===u&&d==="move"),c=!a(o)||a(n)||n===r;return!s&&c&&(a(n)||e.some(({at:u})=>u===n))?ts(t,n):{...t,target:void 0,missed:n}}var Kc=Mt(49);function qc({board:e,game:t,choices:n,selection:o,preview:s,walking:r,barred:i}){var T,H,U,K,j;let{origin:a,target:c,turned:u,fixed:f}=o,d=i?[]:St(n,o),h=i?[]:We(n,o),p=(T=t.decision)==null?void 0:T.drawn,A=a?[]:n.filter(({kind:S})=>S==="move").map(S=>S.at),$=s!=null?s:c?h[0]:void 0,g=$?[$]:h.filter(({side:S})=>S),y=a&&(r||f||d.some(({kind:S})=>S==="move")),_=(S,z)=>l`<${Yt} ...${{board:e,hex:S}}>${z}<//>`,M=(S,z=t.floes[S].turned)=>l`<${vt} board=${e} id=${t.floes[S].id} degrees=${z*60} />`;function x({kind:S,at:z=""}){return S==="divert"?l`<use class="ghost" href="#bear" y="-8" />`:S==="drift"&&z in t.floes&&l`<g class="ghost">${M(z)}</g>`}let I=l`<path
    class="peril"
    d=${Te("warning")}
    transform="translate(28 20) scale(1.5)"
  />`;return l`
    ${y&&l`<${Fm} board=${e} lit=${i!=null?i:[a,...d.map(({to:S})=>S)]} />`}
    ${[...new Set(A)].map(S=>_(S,Et("ready")))}
    ${d.map(S=>{let z=q({aim:!0,picked:S.to===($==null?void 0:$.to),chase:S.kind==="divert"});return _(S.to,[x(S),Et(z)])})}
    ${($==null?void 0:$.spin)&&_($.at,M((H=$.at)!=null?H:"",$.turned))}
    ${_((U=t.decision)==null?void 0:U.at,Et("danger"))} ${!f&&_(a,Et("selected"))}
    ${p&&!a&&_(c,l`<${vt} board=${e} id=${p.id} degrees=${u*60} /><${ve} items=${p.items} />${Et("selected")}`)}
    ${g.map(S=>l`<${me} board=${e} ...${S} look=${S.kind==="divert"?"chase":""} />`)}
    ${$&&l`<${Tr} board=${e} way=${$} />`}
    ${jm(d,$).map(S=>l`<${hn} ...${{board:e,game:t,way:S}} />`)}
    ${($!=null&&$.airlift?[(K=$.to)!=null?K:$.at]:(j=$==null?void 0:$.exposed)!=null?j:[]).map(S=>_(S,I))}
  `}function Yt({board:e,hex:t,children:n}){return t?l`<g transform=${J(G(e,t))}>${n}</g>`:null}var Et=e=>l`<polygon class="ring-casing" points=${Kc} /><polygon
      class="ring ${e}"
      points=${Kc}
    />`;function Fm({board:e,lit:t}){let{x:n,y:o,width:s,height:r}=wt(e),i=[...new Set(t)].map((a="")=>`M${Mt(50,G(e,a))}z`);return l`<path class="veil" d="M${n} ${o}h${s}v${r}h${-s}z${i.join("")}" />`}function hn({board:e,game:t,way:{to:n="",cost:o,tolls:s},lacking:r}){var p;let[{rope:i,fish:a,bear:c},u]=[(p=t.items[n])!=null?p:{},t.floes[n]],[f,d]=[t.explorers.some(A=>A.includes(n)),i||a];return l`<${Yt} board=${e} hex=${n}>
    <${Wc} ...${{cost:o,tolls:s,lacking:r,y:c||f?d?1:14:d?-14:0}} />
    ${u&&l`<g transform="rotate(${u.turned*60})"><${Js} board=${e} id=${u.id} /></g>`}
  <//>`}function Tr({board:e,way:{ropes_left:t={},tolls:n={}}}){let o=(s,r,i,a)=>l`<${Yt} ...${{board:e,hex:s}}
      ><g class=${r} transform="translate(${i})"
        ><circle r="15" /><${ve} items=${a} alone /></g
    ><//>`;return[...Object.entries(t).map(([s,r])=>o(s,"left-behind","-25 22",{rope:r})),...Object.entries(n).map(([s,r])=>o(s,"left-behind toll","27 22",{fish:r}))]}function jm(e,t){let n=({cost:r})=>{var i,a;return((i=r==null?void 0:r.rope)!=null?i:0)+((a=r==null?void 0:r.fish)!=null?a:0)},o=e.filter(({kind:r})=>r!=="divert").sort((r,i)=>n(i)-n(r));return[...new Map([...o,...t!=null&&t.to?[t]:[]].map(r=>[r.to,r])).values()].filter(n)}function Yc({board:e,game:t,line:n,look:o="advised"}){let s=(u,f)=>l`<${Yt} ...${{board:e,hex:u}}>${f}<//>`,r=n.filter(({kind:u})=>u!=="end");function i({kind:u,at:f="",to:d,spin:h,turned:p}){let A=t.floes[f];if(!A||!["drift","rotate"].includes(u))return null;let $=l`<${vt}
      board=${e}
      id=${A.id}
      degrees=${(p!=null?p:A.turned)*60}
    />`;return u==="drift"?s(d,l`<g class="ghost">${$}</g>`):s(f,l`<g class="turned ${o}" transform="translate(56 0)"
        ><circle r="31" /><g transform="scale(0.55)">${$}</g
        ><path class="spin" d=${Te(h==="cw"?"cw":"ccw")} transform="scale(1.1)"
      /></g>`)}function a(u){let{at:f,to:d,path:h,gain:p}=u;return h?l`<${me} board=${e} ...${u} look=${o} />`:s(d!=null?d:f,[!p&&Et(o),p&&l`<g class="gained ${o}" transform="translate(-27 24)"
          ><circle r="16" /><${ve} items=${p} alone
        /></g>`])}function c({at:u,to:f,gain:d},h){let p=r.slice(0,h).filter(g=>!g.gain&&g.at===u).length,[A,$]=d?[-44,8]:[-34+24*p,-24-12*p];return s(u!=null?u:f,l`<g class="order ${o}" transform="translate(${A} ${$})"
        ><g><circle r="14" /><text y="7">${h+1}</text></g></g
      >`)}return l`
    <g class="plan">
      ${r.map(u=>u.kind==="drift"&&i(u))} ${r.map(a)}
      ${r.map(u=>u.kind==="rotate"&&i(u))}
      ${r.map(u=>l`<${Tr} board=${e} way=${u} />`)}
      ${r.map(u=>{var f;return Object.keys((f=u.cost)!=null?f:{}).length>0&&u.at&&l`<${hn} ...${{board:e,game:t}} way=${{to:u.at,...u}} />`})}
      ${r.length>1&&r.map(c)}
    </g>
  `}function Xc({board:e,colours:t,steps:n}){return n.map(({kind:o,seat:s=0,at:r,to:i,side:a,path:c})=>{let u=`trail colour-${t[s]}`,f=c!=null?c:r&&(i||a)?[r,i!=null?i:[]].flat():void 0;return f?l`<${me} ...${{board:e,to:i,side:a,look:u}} path=${f} />`:l`<${Yt} board=${e} hex=${o==="take"?void 0:i!=null?i:r}
      >${Et(u)}<//
    >`})}var Wm=60;function Vc({colour:e}){let t=Array.from({length:Wm},(n,o)=>{let[s,r,i]=[1,2,3].map(c=>xe(`${o}`,c)),a={animationDelay:`${r*1.8}s`,animationDuration:`${2.4+i*1.8}s`};return l`<i style=${{left:`${s*100}%`,...a}} />`});return l`<div class="confetti colour-${e}" aria-hidden="true">${t}</div>`}var Gm=["cheer","heart","gasp","laugh","bear"],Hm=.618;function Dr({client:e,table:t}){return Gm.map(n=>l`<button
        class="reaction"
        title=${m(`reaction.${n}`)}
        disabled=${!Go(t,"say")||!e.connected}
        onClick=${()=>e.query({type:"react",table:t.view.code,kind:n})}
      >
        <${je} name=${n} label=${m(`reaction.${n}`)} />
      </button>`)}function Zc({table:{reactions:e}}){var n,o;let t=O((o=(n=e[e.length-1])==null?void 0:n.number)!=null?o:0).current;return l`<div class="floating" aria-hidden="true">
    ${e.filter(({number:s})=>s>t).map(({kind:s,number:r})=>l`<span
            key=${r}
            data-kind=${s}
            style=${{left:`${5+80*(r*Hm%1)}%`}}
            ><${je} name=${s}
          /></span>`)}
  </div>`}var Xt=(e,t,n)=>e.map((o,s)=>{var r;return{...n,hertz:o,at:((r=n.at)!=null?r:0)+s*t}}),[es,ns,os,Jc,Qm]=[523,659,784,1047,1175],Km={turn:Xt([os,Qm],.12,{wave:"sine",seconds:.5,volume:.15}),step:Xt([1500,1100,1400],.14,{wave:"noise",seconds:.09,volume:.5}),ice:[{wave:"noise",hertz:380,to:200,seconds:.35,volume:.5},{wave:"sine",hertz:190,to:120,at:.25,seconds:.14,volume:.15}],rope:[{wave:"noise",hertz:600,to:3e3,seconds:.22,volume:.45},{wave:"triangle",hertz:180,to:290,at:.2,seconds:.3,volume:.25}],swim:[{wave:"noise",hertz:2400,to:500,seconds:.45,volume:.5},...Xt([320,420,360],.1,{wave:"sine",to:900,at:.15,seconds:.08,volume:.13})],bear:[...Xt([125,141],0,{wave:"sawtooth",to:62,seconds:.9,volume:.14}),{wave:"noise",hertz:520,to:180,seconds:.8,volume:.7}],airlift:Xt([200,230,260,290,320,340,320,290,260,230,200,180],.1,{wave:"noise",seconds:.09,volume:1.2}),camp:Xt([es,ns,os,Jc],.09,{wave:"triangle",seconds:.5,volume:.16}),win:[...Xt([es,es,ns,os,ns],.14,{wave:"triangle",seconds:.25,volume:.2}),...Xt([es,ns,os,Jc],.02,{wave:"triangle",at:.75,seconds:1.6,volume:.13})],stakes:[0,.7].flatMap(e=>Xt([150,125],.2,{wave:"triangle",to:60,at:e,seconds:.18,volume:.4})),missed:Xt([392,370,330],.22,{wave:"triangle",seconds:.45,volume:.16}),block:Xt([220,165],.1,{wave:"square",seconds:.16,volume:.07})},qm=.008,tl,Ym=(tl=window.AudioContext)!=null?tl:Reflect.get(window,"webkitAudioContext"),oe;function Xm(){return oe!=null||(oe=new Ym),oe.resume(),oe}for(let e of["click","keydown"])addEventListener(e,Xm,{capture:!0});function An(e){(oe==null?void 0:oe.state)==="running"&&ct.sound!=="off"&&Vm(oe,Km[e])}var el=()=>An("turn");function Vm(e,t){for(let{wave:n,hertz:o,to:s=o,at:r=0,seconds:i,volume:a}of t){let[c,u]=[e.currentTime+r,e.currentTime+r+i],[f,d]=n==="noise"?Jm(e,i):Zm(e,n),h=e.createGain();d.frequency.setValueAtTime(o,c),d.frequency.exponentialRampToValueAtTime(s,u),h.gain.setValueAtTime(0,c),h.gain.linearRampToValueAtTime(a,c+qm),h.gain.exponentialRampToValueAtTime(a/50,u),d.connect(h),h.connect(e.destination),f.start(c),f.stop(u)}}function Zm(e,t){let n=Object.assign(e.createOscillator(),{type:t});return[n,n]}function Jm(e,t){let n=e.createBuffer(1,e.sampleRate*t,e.sampleRate),o=n.getChannelData(0);for(let i=0;i<o.length;i++)o[i]=Math.random()*2-1;let s=Object.assign(e.createBufferSource(),{buffer:n}),r=Object.assign(e.createBiquadFilter(),{type:"bandpass"});return s.connect(r),[s,r]}var td=["missed","block"];function nl(e){var c;let{board:t,view:n,latest:o}=e,[s,r]=[ke(e),Ue(e)],i=((c=n.result)==null?void 0:c.winner)!==void 0;ss(n.code,o,()=>{let u=o[o.length-1];u&&n.game&&!i&&_c(t,n.game,u).forEach(An)}),ss(n.code,i,()=>i&&An("win")),ss(n.code,s,()=>s&&td.includes(s.kind)&&An(s.kind));let a=(r==null?void 0:r.goal)==="win"&&r.step_count;ss(n.code,a,()=>a&&An("stakes"))}function ss(e,t,n){let o=O("");k(()=>{o.current===e&&n(),o.current=e},[e,t])}function ol({client:e,table:t,rewind:n}){var $;let{view:o,role:s}=t;kc(e,t),nl(t);let r=ke(t,n),[i,a]=[s.seats.length>0,($=o.result)==null?void 0:$.winner],c=(r==null?void 0:r.kind)==="win"&&!n.past&&a!==void 0,u=c&&s.seats.length===1&&s.seats[0]===a,f=n.past?void 0:Ue(t),d=f&&{text:_r(o,f),kind:"stakes",seat:f.seat},h=r&&Fe(o,r),p=h&&u?{...h,text:m("ending.you_won")}:h!=null?h:d,A=(i||o.result||n.past)&&(h||(f==null?void 0:f.goal)==="win");return l`
    <div class="banner" aria-hidden="true">
      ${A&&(p==null?void 0:p.text)&&l`<${Wn} key=${p.text} ...${{view:o,caption:p}} />`}
    </div>
    <p class="unseen commentary" aria-live="polite">${(A||!i)&&(p==null?void 0:p.text)}</p>
    <div class="over-the-page">
      ${!i&&l`<${Zc} table=${t} />`}
      ${c&&(u||s.seats.length!==1)&&l`<${Vc} colour=${o.colours[a]} />`}
    </div>
  `}var ed=["opens","prepares"];function sl(e,{view:t,steps:n},o,s){var h,p,A;let[r,i]=w(null),a=((h=r==null?void 0:r.answer)==null?void 0:h.type)==="advice"?r.answer:void 0,c=o-((p=r==null?void 0:r.count)!=null?p:0),u=a&&c>0&&c<a.steps.length&&n.slice(o-c,o).every(({step:$},g)=>$===a.steps[g].step),f=r&&r.undos===t.undos&&(c===0||u);async function d(){let $={count:o,undos:t.undos};i($);let g=await e.query({type:"advise",table:t.code,step_count:o});i(y=>y===$?{...$,answer:g}:y)}return k(()=>{r&&!f&&i(null)},[r,f]),k(()=>{s&&d()},[s&&o]),{ask:d,asked:!!f,answer:f?r.answer:void 0,done:c,line:f&&((A=a==null?void 0:a.choices)==null?void 0:A.slice(c))||[]}}function rs({table:{board:e,view:t},game:n,advice:{ask:o,asked:s,answer:r,done:i},label:a}){let c=O(null);k(()=>{var f;r&&((f=c.current)==null?void 0:f.scrollIntoView({block:"nearest"}))},[r]);function u(){if((r==null?void 0:r.type)==="refused")return At(r);if((r==null?void 0:r.type)!=="advice")return m("study.thinking");let f=r.steps.slice(i).map(d=>{var h,p;return qo(e,d,(p=(h=n.decision)==null?void 0:h.drawn)==null?void 0:p.id)});return l`${m("study.advice",{steps:f.join(m("list.clause"))})}${" "}<strong
        >${nd(t,r.merits)}</strong
      >`}return s?l`<p ref=${c} class="advice" aria-live="polite">${u()}</p>`:l`<button onClick=${o}>${a}</button>`}function nd({seats:e},t=[]){let n=t.filter(({kind:o})=>D("merit",o)!==o).map(({kind:o,to:s,seat:r=0,items:i})=>m(`merit.${o}${ed.includes(o)&&!i?".free":""}`,{to:s,name:E(e[r]),items:bt(i!=null?i:{})}));return n.length?m("coach.why",{merits:n.join(m("coach.and"))}):m("coach.no_merit")}var is=(e,t)=>Math.max(e.filter(n=>n.step_count<=t).length-1,0),$n=(e,t)=>e.slice(0,t+1).filter(({seat:n})=>n!==void 0).length,as=(e,{percents:t=[]})=>mt(t.map((n,o)=>`${E(e.seats[o])} ${n}%`));var[zr,He,rl,Rr,Nr]=[300,84,30,9,14],od=7;function il({view:e,analysis:{standings:t,turning_points:n},count:o,onPick:s}){var A;let r=t.length-1,i=$=>$/(r||1)*zr,a=$=>(1-$)*He,c=is(t,o),u=i(1),f=(A=[1,2,5,10,20,50,100].find($=>r/$<=od))!=null?A:100,d=t.flatMap(({seat:$},g)=>$!==void 0&&$n(t,g)%f===0?g:[]);function h($){var x;let g=t.map(I=>I.step_count),[y,_]=[g.filter(I=>I<o).pop(),g.find(I=>I>o)],M={ArrowLeft:y,ArrowDown:y,ArrowRight:_,ArrowUp:_,Home:g[0],End:g[r]};$.key in M&&($.preventDefault(),s((x=M[$.key])!=null?x:o))}let p=$=>l`
    <g class="colour-${e.colours[$]}">
      <polyline
        points=${t.map(({chances:g},y)=>`${i(y)},${a(g[$])}`).join(" ")}
      />
      <use
        href="#explorer-${e.colours[$]}"
        transform="translate(${i(c)} ${a(t[c].chances[$])+2}) scale(0.36)"
      />
    </g>
  `;return l`
    <svg
      class="chart"
      viewBox="${-rl} ${-Rr} ${zr+rl+Rr} ${He+Rr+Nr}"
      role="slider"
      tabindex="0"
      aria-valuemin="0"
      aria-valuemax=${r}
      aria-valuenow=${c}
      aria-valuetext="${m("study.after",{turn:$n(t,c)})}: ${as(e,t[c])}"
      onKeyDown=${h}
      aria-label=${m("study.chart")}
    >
      ${t.map(({step_count:$,seat:g},y)=>g!==void 0&&n.includes($)&&l`<rect class="turning" x=${i(y-1)} width=${u} height=${He} />`)}
      ${[0,.5,1].map($=>l`<path class="level" d="M0 ${a($)}H${zr}" /><text x="-6" y=${a($)+3}>${$*100}%</text>`)}
      <text x="-6" y=${He+Nr-2}>${m("study.turn")}</text>
      ${d.map($=>l`<text class="tick" x=${i($)} y=${He+Nr-2}>${$n(t,$)}</text>`)}
      <path class="now" d="M${i(c)} 0V${He}" />
      ${e.seats.map(($,g)=>p(g))}
      ${t.map(({step_count:$},g)=>l`<rect class="target" x=${i(g)-u/2} width=${u} height=${He} onClick=${()=>s($)} />`)}
    </svg>
    <ul class="legend">
      ${e.seats.map(($,g)=>{var y;return l`<li><${nt} of=${e} seat=${g} /><bdi>${E($)}</bdi>${(y=t[c].percents)==null?void 0:y[g]}%</li>`})}
    </ul>
  `}function al(e,{view:t}){var i,a;let[n,o]=w(null),s=!!e.may("analyse"),r=t.seats.filter(c=>c.out).length;return k(()=>{var c;!s||(c=t.game)!=null&&c.setup||e.query({type:"analyse",table:t.code}).then(u=>u.type==="analysis"&&o(u))},[s,(i=t.game)==null?void 0:i.turn,(a=t.game)==null?void 0:a.setup,t.status,r,e.state.server]),s&&(n!=null&&n.standings.length)?n:null}function cl({view:e,analysis:{standings:t},count:n}){var r;let o=t[is(t,n)];if(e.result&&n===e.step_count&&e.result.reason!=="unfinished")return l`<div class="chances" />`;let s=`${m("study.chances")}: ${as(e,o)}`;return l`
    <div class="chances" role="img" aria-label=${s} title=${m("study.chances")}>
      ${(r=o.percents)==null?void 0:r.map((i,a)=>l`<span class="colour-${e.colours[a]}" style=${{flexGrow:i}}
            ><span><${nt} of=${e} seat=${a} />${i}%</span></span
          >`)}
    </div>
  `}function Pr({standings:e,turning_points:t}){return t.map(n=>{var f;let o=e.findIndex(d=>d.step_count===n&&d.seat!==void 0),[s,{percents:r=[],seat:i=0,swung:a=i}]=[e[o-1],e[o]],[c,u]=[(f=s.percents)==null?void 0:f[a],r[a]];return{start:s.step_count,turn:$n(e,o),seat:i,swung:a,from:c,to:u}})}function ll({view:e,analysis:t,count:n,onStep:o,onPick:s}){let r=Pr(t).map(({start:i,turn:a,seat:c,swung:u,from:f,to:d})=>{let[h,p]=[E(e.seats[c]),E(e.seats[u])],A={turn:a,player:h,name:p,before:`${f}%`,after:`${d}%`};return l`
      <li key=${i}>
        <button class="plain" onClick=${()=>s(i)}>
          <${nt}
            of=${e}
            seat=${c}
          />${m(c===u?"study.swing":"study.swing.other",A)}
        </button>
      </li>
    `});return l`
    <div class="lines analysis" role="group" aria-label=${m("study.title")}>
      <${il} ...${{view:e,analysis:t,count:n}} onPick=${o} />
      ${r.length>0&&l`<h3>${m("study.turning_points")}</h3>
          <ol>
            ${r}
          </ol>`}
    </div>
  `}var ul={"video/mp4":"AAAAIGZ0eXBpc29tAAACAGlzb21pc28yYXZjMW1wNDEAAAXPbW9vdgAAAGxtdmhkAAAAAAAAAAAAAAAAAAAfQAABOIAAAQAAAQAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwAAApl0cmFrAAAAXHRraGQAAAADAAAAAAAAAAAAAAABAAAAAAABOIAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAABAAAAAQAAAAAAAkZWR0cwAAABxlbHN0AAAAAAAAAAEAATiAAAAAAAABAAAAAAIRbWRpYQAAACBtZGhkAAAAAAAAAAAAAAAAAABAAAACgABVxAAAAAAALWhkbHIAAAAAAAAAAHZpZGUAAAAAAAAAAAAAAABWaWRlb0hhbmRsZXIAAAABvG1pbmYAAAAUdm1oZAAAAAEAAAAAAAAAAAAAACRkaW5mAAAAHGRyZWYAAAAAAAAAAQAAAAx1cmwgAAAAAQAAAXxzdGJsAAAAuHN0c2QAAAAAAAAAAQAAAKhhdmMxAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAABAAEABIAAAASAAAAAAAAAABDExhdmMgbGlieDI2NAAAAAAAAAAAAAAAAAAAAAAAAAAAGP//AAAALmF2Y0MBQsAK/+EAFmdCwArZHsBEAAADAAQAAAMACDxImSABAAVoy4PLIAAAABBwYXNwAAAAAQAAAAEAAAAUYnRydAAAAAAAAABQAAAAAAAAABhzdHRzAAAAAAAAAAEAAAAKAABAAAAAABRzdHNzAAAAAAAAAAEAAAABAAAAHHN0c2MAAAAAAAAAAQAAAAEAAAABAAAAAQAAADxzdHN6AAAAAAAAAAAAAAAKAAAAEgAAAAoAAAAKAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAADhzdGNvAAAAAAAAAAoAAAYDAAAGNQAABl8AAAaJAAAGsgAABtsAAAcAAAAHKQAAB1IAAAd7AAAChXRyYWsAAABcdGtoZAAAAAMAAAAAAAAAAAAAAAIAAAAAAAE4gAAAAAAAAAAAAAAAAQEAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAACRlZHRzAAAAHGVsc3QAAAAAAAAAAQABOIAAAAQAAAEAAAAAAf1tZGlhAAAAIG1kaGQAAAAAAAAAAAAAAAAAAB9AAAE8gFXEAAAAAAAtaGRscgAAAAAAAAAAc291bgAAAAAAAAAAAAAAAFNvdW5kSGFuZGxlcgAAAAGobWluZgAAABBzbWhkAAAAAAAAAAAAAAAkZGluZgAAABxkcmVmAAAAAAAAAAEAAAAMdXJsIAAAAAEAAAFsc3RibAAAAH5zdHNkAAAAAAAAAAEAAABubXA0YQAAAAAAAAABAAAAAAAAAAAAAQAQAAAAAB9AAAAAAAA2ZXNkcwAAAAADgICAJQACAASAgIAXQBUAAAAAAAPoAAAA/AWAgIAFFYhW5QAGgICAAQIAAAAUYnRydAAAAAAAAAPoAAAA/AAAACBzdHRzAAAAAAAAAAIAAABPAAAEAAAAAAEAAACAAAAAQHN0c2MAAAAAAAAABAAAAAEAAAABAAAAAQAAAAIAAAAIAAAAAQAAAAcAAAAHAAAAAQAAAAgAAAAIAAAAAQAAABRzdHN6AAAAAAAAAAQAAABQAAAAPHN0Y28AAAAAAAAACwAABf8AAAYVAAAGPwAABmkAAAaSAAAGuwAABuQAAAcJAAAHMgAAB1sAAAeEAAAAGnNncGQBAAAAcm9sbAAAAAIAAAAB//8AAAAcc2JncAAAAAByb2xsAAAAAQAAAFAAAAABAAAAPXVkdGEAAAA1bWV0YQAAAAAAAAAhaGRscgAAAAAAAAAAbWRpcmFwcGwAAAAAAAAAAAAAAAAIaWxzdAAAAAhmcmVlAAABrW1kYXQBGCAHAAAADmWIhAX///8PRQABV5+AARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAGQZo4C/qAARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAGQZpUAv6gARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAFQZpgF/UBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmoAX9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHAAAABUGaoBf1ARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmsAX9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHAAAABUGa4Bf1ARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAFQZsAFvUBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmyAV9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAH","video/webm":"GkXfo59ChoEBQveBAULygQRC84EIQoKEd2VibUKHgQRChYECGFOAZwEAAAAAAA5VEU2bdLpNu4tTq4QVSalmU6yBoU27i1OrhBZUrmtTrIHGTbuMU6uEElTDZ1OsggGUTbuMU6uEHFO7a1Osgg4/7AEAAAAAAABZAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAVSalmoCrXsYMPQkBNgIRMYXZmV0GETGF2ZkSJiEDDjAAAAAAAFlSua0DIrgEAAAAAAABO14EBc8WIAAAAAAAAAAGcgQAitZyDdW5kiIEAhoVWX1ZQOIOBASPjg4Q7msoA4JCwgRC6gRCagQJVsIRVuYEBVe6BAOwBAAAAAAAAAgAArgEAAAAAAABo14ECc8WIAAAAAAAAAAKcgQAitZyDdW5kiIEAhoZBX09QVVNWqoNjLqBWu4QExLQAg4ECI+ODhAcnDgDhkZ+BAbWIQL9AAAAAAABiZIEQVe6BAGOik09wdXNIZWFkAQE4AUAfAAAAAAASVMNnQKFzc81jwItjxYgAAAAAAAAAAWfImEWjh0VOQ09ERVJEh4tMYXZjIGxpYnZweGfIoUWjiERVUkFUSU9ORIeTMDA6MDA6MTAuMDAwMDAwMDAwAHNzzmPAi2PFiAAAAAAAAAACZ8iZRaOHRU5DT0RFUkSHjExhdmMgbGlib3B1c2fIoUWjiERVUkFUSU9ORIeTMDA6MDA6MTAuMDA4MDAwMDAwAB9DtnVGFueBAKOhggAAgBoOAvmOyOHPlL6XHvqCbrACKyzDjNgL1wW2vRDSo6OBAACAEAIAnQEqEAAQAABHCIWFiJmEiAICAAwNYAD+/6tQgKOfggB5gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggDxgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggFpgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggHhgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggJZgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggLRgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggNJgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggPBgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQPoALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CBDmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBLGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBSmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBaGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBhmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBpGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBwmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CB4GAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBB9AAsQEABRCsABgAMD/0DAAAAP72uQCjn4IH+YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IIcYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4II6YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IJYYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IJ2YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IKUYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IKyYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ILQYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ILuYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjmIELuACxAQAFEKwAGAAwP/QMAAAA/va5AKOfggwxgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggypgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg0hgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg2ZgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg4RgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg6JgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg8BgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg95gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQ+gALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CD/GAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEGmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEOGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEVmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEdGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEkmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEsGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEzmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBE4gAsQEABRCsABgAMD/0DAAAAP72uQAfQ7Z1ReLnghOxo5+CAACAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAHiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAPCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAWiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAeCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAliAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAtCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CA0iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CA8CAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBA78AsQEABRCsABgAMD/0DAAAAP72uQCjn4IEOIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IEsIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IFKIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IFoIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IGGIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IGkIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IHCIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IHgIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjmIEHpwCRAQAFEBAUYADA/9AwAAD+/6tQgKOfggf4gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgghwgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggjogBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgglggBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggnYgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggpQgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggrIgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggtAgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQuPALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CC7iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDDCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDKiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDSCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDZiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDhCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDoiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDwCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CD3iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBD3cAsQEABRCsABgAMD/0DAAAAP72uQCjn4IP8IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IQaIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IQ4IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IRWIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IR0IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ISSIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ISwIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKgq6GfghM4ABkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0puBL3WihARhhWAcU7trkbuPs4EAt4r3gQHxggI78IEm"};var fl=["visibilitychange","click","keydown"],sd=6;function ml(e){let t=Oo().awake!=="off"&&e;k(()=>{if(!t)return;let{hold:n,release:o}="wakeLock"in navigator?rd():id(),s=()=>{document.hidden||n().catch(()=>{})};return s(),fl.forEach(r=>document.addEventListener(r,s,!0)),()=>{fl.forEach(r=>document.removeEventListener(r,s,!0)),o()}},[t])}function rd(){let e,t=()=>{e==null?void 0:e.then(n=>n.release()).catch(()=>{})};return{release:t,hold:()=>(t(),e=navigator.wakeLock.request("screen"))}}function id(){let e=document.createElement("video"),t=navigator.vendor.startsWith("Apple");Object.assign(e,{className:"awake",muted:!t,disableRemotePlayback:!0}),e.setAttribute("playsinline",""),e.setAttribute("aria-hidden","true");for(let[n,o]of Object.entries(ul)){let s=`data:${n};base64,${o}`;e.append(Object.assign(document.createElement("source"),{type:n,src:s}))}return e.ontimeupdate=()=>{document.hidden?e.pause():e.currentTime>sd&&(e.currentTime=0)},"audioSession"in navigator&&Object.assign(Object(navigator.audioSession),{type:"ambient"}),document.body.append(e),{hold:()=>e.play(),release:()=>(e.pause(),e.remove())}}var ad=24;function dl({client:e,among:t}){let[n,o]=w(!1),s=()=>o(!1);return l`
    <button class="plain" onClick=${()=>o(!0)}>
      ${m(t?"return.seat":"return.before")}
    </button>
    ${n&&l`<${at} title=${m("return.pick")} onClose=${s}><${cd} ...${{client:e,among:t,close:s}} /><//>`}
  `}function cd({client:e,among:t,close:n}){let[o,s]=w(""),r=ce(e,{type:"list_players"}),i=((r==null?void 0:r.type)==="players"?r.players:[]).filter(({level:c,number:u})=>{var f;return!c&&((f=t==null?void 0:t.includes(u))!=null?f:!0)}).map(({name:c})=>c).filter(c=>c.toLowerCase().includes(o.trim().toLowerCase())).sort((c,u)=>c.localeCompare(u)),a=c=>()=>(n(),rn(e,c));return l`
    ${!t&&l`<${De} name=${o} onName=${s} />`}
    <div class="actions">
      ${i.slice(0,ad).map(c=>l`<button key=${c} onClick=${a(c)}><bdi>${c}</bdi></button>`)}
    </div>
    <p class="quiet" role="status">${r&&i.length===0&&m("return.nobody")}</p>
  `}function cs(e){return[ld,ud,fd,md,dd,pd,Ad,hd].map(t=>t(e))}var Me=(e,...t)=>l`<div class="offer"><span>${e}</span>${t}</div>`,st=(e,t,n)=>t&&l`<button key=${e} onClick=${()=>t(n)}>${m(e)}</button>`,Dt=(e,t)=>t&&l`<${ae}
    key=${e}
    label=${m(e)}
    question=${m(`${e}.sure`)}
    onConfirm=${()=>t()}
  />`;function ld({client:e,table:{view:t,role:n}}){let o=t.seats.filter(i=>i.offers_draw);if(o.length===0)return null;let s=n.seats.some(i=>t.seats[i].offers_draw),r=e.may("offer_draw");return Me(m("offer.draw",{names:mt(o.map(E))}),!s&&Dt("offer.accept",r),st(s?"offer.withdraw":"offer.decline",r,{agree:!1}))}function ud({client:e,table:{view:t}}){var o;let n=st("menu.resume",e.may("pause"),{paused:!1});return((o=t.clocks)==null?void 0:o.paused)&&Me(m("offer.paused"),n)}function fd({client:e,table:{view:t}}){var r,i,a;let n=(a=(i=(r=t.game)==null?void 0:r.decision)==null?void 0:i.seat)!=null?a:-1,o=e.may("lend",n);if(!o)return null;let s=t.clocks&&t.seats[n].awaited?"offer.awaited":"offer.away";return Me(m(s,{name:E(t.seats[n])}),st("menu.lend",o))}function md({client:e,table:{view:t}}){return t.seats.map((n,o)=>{let[s,r]=[e.may("admit",o),e.may("withdraw",o)];if(r)return Me(m("notice.asking"),st("offer.withdraw",r));let i=m("offer.asked",{name:n.asked_by,bot:E(n)}),a=[Dt("offer.admit",s),st("offer.decline",s,{agree:!1})];return s&&Me(i,a)})}function dd({table:{role:e}}){return e.notice&&e.notice!=="asking"&&Me(D("notice",e.notice))}function pd({table:{view:e,steps:t}}){return e.votes&&t.filter(({kind:o})=>o==="end").length<e.seats.length&&Me($r(e))}function hd({client:e,table:{view:t,role:n},watching:o}){let s=t.seats.flatMap(({player:i})=>i!=null?i:[]);return!(o||e.identity.me||n.seats.length>0||t.result)&&s.length>0&&l`<${dl} key="back" ...${{client:e,among:s}} />`}function Ad({client:e,table:{view:t,role:n},watching:o}){let s=t.seats.findIndex(({level:i},a)=>{var c;return i&&((c=e.may("join",a))!=null?c:e.may("ask",a))}),r=t.seats.some(({kind:i})=>i==="empty");return o||n.seats.length>0||n.notice==="asking"||r||s<0?null:Me(m("offer.bot_seat",{name:E(t.seats[s])}),l`<${Ur} ...${{client:e,seat:s}} />`)}function Ur({client:e,seat:t}){var f;let[n,o]=w(!1),s=e.may("join",t),[r,i]=s?[s,"menu.take_seat"]:[e.may("ask",t),"menu.ask_seat"],a=!!((f=e.state.table)!=null&&f.role.seats.length);async function c(d){let h=await Pt(e,d);h&&(r==null||r(h))}let u=()=>e.identity.me&&!a?c(""):o(!0);return!r||!n?st(i,r&&u):l`<${Ut} name=${a?"":Lt()} action=${m(i)} onName=${c} />`}function pl({client:e,table:t,game:n,watching:o,rewind:s,advice:r}){let{view:i}=t,{past:a,count:c}=s,u=Pc(e,t),f=e.may("branch")&&l`<${$d} ...${{client:e,table:t,count:c}} />`;return a?l`<div class="actions">
      ${i.result&&l`<button class="primary" onClick=${()=>s.go(1/0)}>${m("rewind.end")}</button>`}
      ${f}
      ${a.game.decision&&e.may("advise")&&l`<${rs} label=${m("study.ask")} ...${{table:t,game:n,advice:r}} />`}
    </div>`:i.result&&[i.result.reason==="unfinished"&&l`<div class="actions">${f}</div>`,l`<${jc} ...${{client:e,table:t,watching:o,review:u,rewind:s}} />`]}function $d({client:e,table:{view:t,role:n},count:o}){let[[s,r],[i,a]]=[w(!1),Kt()];if(!s)return st("study.branch",()=>r(!0));let c=u=>{let d=n.seats.includes(u)&&!e.identity.me?t.seats[u].name:Io(Lt());a(()=>e.make({type:"branch",table:t.code,step_count:o,name:d,seat:u}))};return l`
    <span class="asking" role="group" aria-label=${m("study.branch.as")}>
      <span>${m("study.branch.as")}</span>
      ${t.seats.map((u,f)=>l`<button disabled=${i||!e.connected} onClick=${()=>c(f)}>
            <${nt} of=${t} seat=${f} /><bdi>${E(u)}</bdi>
          </button>`)}
      ${st("action.cancel",()=>r(!1))}
    </span>
  `}function ls({key:e,code:t}){return/^[a-z]$/i.test(e)?e.toLowerCase():e.length===1&&e>"ɏ"&&/^Key[A-Z]$/.test(t)?t[3].toLowerCase():e}var hl={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},gd={n:1,p:-1};function Al(e,t,n,o){var a;if(o in hl){let[c,u]=hl[o],f=String.fromCharCode(n.charCodeAt(0)+c)+(Number(n.slice(1))+u);return e.includes(f)?f:n}let s=gd[o];if(!s)return;let r=s>0?e:[...e].reverse(),i=r.indexOf(n)+1;return(a=[...r.slice(i),...r.slice(0,i)].find(c=>t.has(c)))!=null?a:n}function us(e,t,n,o){let s=Fr(t.width/n,e.width/3,e.width),r=s*e.height/e.width,i=t.x+(t.width-s)*o.x;return Wr(e,{x:i,y:t.y+(t.height-r)*o.y,width:s,height:r})}function $l(e,t,n){let[o,s]=[t.x-n.x*t.width,t.y-n.y*t.height];return Wr(e,{...t,x:o,y:s})}function jr(e,t,{x:n,y:o}){return Wr(e,{...t,x:n-t.width/2,y:o-t.height/2})}function Wr(e,t){return{...t,x:Fr(t.x,e.x,e.x+e.width-t.width),y:Fr(t.y,e.y,e.y+e.height-t.height)}}var Fr=(e,t,n)=>Math.min(Math.max(e,t),n);var Qr=8,yd={x:.5,y:.5};function yl(e){let[t,n]=w(e),o=O({points:new Map,dragged:!1}).current,s=t.width<e.width;function r(c){var p;let[u,f]=[o.points.get(c.pointerId),Gr(c)],d=(p=[...o.points].find(([A])=>A!==c.pointerId))==null?void 0:p[1];if(!u||!(d||s)||!o.dragged&&!d&&Hr(u,f)<Qr)return;o.dragged=!0,o.points.set(c.pointerId,f);let h=c.currentTarget.getBoundingClientRect();if(d){let A=Hr(f,d)/Math.max(Hr(u,d),1);n($=>us(e,$,A,gl(h,d)))}else{let A={x:(f.x-u.x)/h.width,y:(f.y-u.y)/h.height};n($=>$l(e,$,A))}}let i=c=>o.points.delete(c.pointerId);return{sight:t,close:s,handlers:{onPointerMove:r,onPointerUp:i,onPointerCancel:i,onPointerLeave:i,onPointerDown(c){o.points.size===0&&(o.dragged=!1),o.points.set(c.pointerId,Gr(c))},onClickCapture(c){o.dragged&&c.detail&&c.stopPropagation()},onWheel(c){if(!c.ctrlKey&&!s)return;c.preventDefault();let u=gl(c.currentTarget.getBoundingClientRect(),Gr(c));n(f=>us(e,f,Math.exp(-c.deltaY/300),u))}},look:c=>n(u=>jr(e,u,c)),showAll:()=>n(e),toggle:c=>n(s?e:jr(e,us(e,e,2,yd),c))}}var Gr=e=>({x:e.clientX,y:e.clientY}),Hr=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),gl=(e,{x:t,y:n})=>({x:(t-e.x)/e.width,y:(n-e.y)/e.height});function wl(e,t,{canLift:n,onLift:o,onPoint:s,onDrop:r}){let[i,a]=w(void 0),c=O(null),u=O(void 0),f=O(!1);function d({clientX:A,clientY:$,currentTarget:g}){let y=g.getBoundingClientRect(),_=t.width/y.width;return{x:t.x+(A-y.x)*_,y:t.y+($-y.y)*_}}function h(){var A;(A=u.current)!=null&&A.over&&s(),u.current=void 0,a(void 0)}return{carried:i,piece:c,handlers:{onPointerDown(A){h(),f.current=!1;let $=Zs(e,d(A));A.isPrimary&&!A.button&&n($)&&(u.current={down:A,from:$})},onPointerMove(A){var I;if(!u.current)return;if(!A.buttons)return h();A.stopPropagation();let{down:$,from:g,over:y}=u.current,_=Math.hypot(A.clientX-$.clientX,A.clientY-$.clientY);if(!y&&_<Qr)return;let M=d(A),x=u.current.over=Zs(e,M);(I=c.current)==null||I.setAttribute("transform",J(M)),y?x!==y&&s(x):(A.currentTarget.setPointerCapture(A.pointerId),a(g),o(g))},onPointerUp(A){let[{from:$="",over:g=""}={},{x:y,y:_}]=[u.current,d(A)],M=y>t.x&&y<t.x+t.width&&_>t.y&&_<t.y+t.height;h(),f.current=!!g,g&&g!==$&&M&&r($,g)},onPointerCancel:h,onClickCapture(A){f.current&&A.detail&&A.stopPropagation()}}}}function _l({board:e,game:t,choices:n,opens:o,preview:s}){var a;let r=(c,u)=>l`<${Yt} ...${{board:e,hex:c}}>${u}<//>`;if(s){let c=(a=o[s.step])!=null?a:[];return[c.map(({to:u})=>r(u,Et("opened"))),c.map(u=>l`<${me} board=${e} ...${u} look="opened" />`),c.map(u=>l`<${hn} ...${{board:e,game:t,way:u}} />`)]}return[...new Set(Object.values(o).flatMap(c=>c.map(({to:u})=>u)))].map(c=>{let u=n.filter(({step:d})=>{var h;return(h=o[d])==null?void 0:h.some(({to:p})=>p===c)}),f=u.map(({spin:d,side:h="N"},p)=>l`<g class="sign" transform="translate(${(p-(u.length-1)/2)*30} 36)"
          ><circle r="16" /><path
            d=${Te(d==="cw"||d==="ccw"?d:"arrow")}
            transform="rotate(${gt(h)})"
        /></g>`);return r(c,[Et("opened"),f])})}function bl({board:e,game:t,hex:n,why:o}){var d;let{way:s,crossing:r,ropes:i,fish:a}=typeof o=="object"?o.args:wd,[c,u]=((d=r==null?void 0:r.split(" "))!=null?d:[n,n]).map(h=>G(e,h)),f=Te("close");return l`
    ${s&&l`<${me} board=${e} path=${s.split(" ")} to=${n} look="barred" />`}
    ${s&&l`<${hn} ...${{board:e,game:t}} way=${{to:n,cost:{rope:i,fish:a}}} lacking />`}
    <g class="missed" transform=${J({x:(c.x+u.x)/2,y:(c.y+u.y)/2})}>
      <circle r="17" /><path d=${f} />
    </g>
  `}var wd={};var _d=Mt(50);function xl({board:e,view:t,game:n,latest:o,choices:s,hand:r,camera:i,children:a}){let{selection:c,preview:u,opens:f,look:d,why:h}=r,p=Object.keys(e.hexes),[A,$]=w(p[Math.floor(p.length/2)]),g=O(null),y=d?{choices:r.ways,selection:{origin:d.at,target:d.target,turned:0}}:{choices:s,selection:c},_=Hc(y.choices,y.selection),M=St(y.choices,y.selection),{carried:x,piece:I,handlers:T}=wl(e,i.sight,r),[H,U]=bd(),K=i.sight.width/i.sight.height,j=Math.floor(Math.min(U.width,U.height*K));function S(P){var $t;if(P.ctrlKey||P.metaKey||P.altKey)return;let tt=Al(p,_,A,ls(P));if(tt)(($t=g.current)==null?void 0:$t.querySelector(`[data-hex="${tt}"]`)).focus(),i.look(G(e,tt)),r.onPoint(tt);else if(P.key==="Enter"||P.key===" ")r.onTap(A);else return;P.preventDefault()}let z=({pointerType:P,target:tt})=>P==="mouse"&&!x&&r.onPoint(tt.dataset.hex);function V(){var $t,B;let P=x&&(!r.walking||(u==null?void 0:u.kind)==="drift")&&n.floes[x];if(P)return l`<${vt} board=${e} id=${P.id} degrees=${P.turned*60} />`;let tt=`#explorer-${t.colours[(B=($t=n.decision)==null?void 0:$t.seat)!=null?B:0]}`;return x&&l`<use href=${tt} transform="translate(0 -30) scale(1.7)" />`}return l`
    <div ref=${H} class="board-area" style=${{"--shape":K}}>
      <div
        class=${q({board:!0,looking:d})}
        style=${{width:`${j}px`,"--legible":_a(i.sight,j)}}
        ...${i.handlers}
      >
        <${cn} ...${{board:e,game:n,latest:o}} colours=${t.colours} sight=${i.sight}>
          <${qc}
            ...${{board:e,game:n,preview:u,...y}}
            walking=${r.walking}
            barred=${r.barred}
          />
          ${!r.barred&&l`<${_l} ...${{board:e,game:n,choices:s,opens:f,preview:u}} />`}
          ${c.missed&&l`<${bl} ...${{board:e,game:n,why:h}} hex=${c.missed} />`}
          ${a}
        <//>
        <svg
          ref=${g}
          viewBox=${Nn(i.sight)}
          role="group"
          aria-label=${m("board.label")}
          ...${{onKeyDown:S,onPointerOver:z,...T}}
          onPointerLeave=${()=>r.onPoint()}
        >
          ${p.map(P=>l`
              <polygon
                key=${P}
                class=${q({hex:!0,marked:_.has(P)})}
                data-hex=${P}
                points=${_d}
                transform=${J(G(e,P))}
                role="button"
                tabindex=${P===A?0:-1}
                aria-label=${fc(e,n,t.seats,P,M.filter(({to:tt})=>tt===P),!!d)}
                onFocus=${()=>$(P)}
                onClick=${tt=>r.onTap(P,tt)}
              />
            `)}
          <g ref=${I} class="carried">${V()}</g>
        </svg>
      </div>
    </div>
  `}function bd(){let e=O(null),[t,n]=w({width:0,height:0});return ht(()=>{let o=e.current,s=()=>n(o.getBoundingClientRect()),r=new ResizeObserver(s);return s(),r.observe(o),()=>r.disconnect()},[]),[e,t]}function vl({board:e,team:t,colour:n}){let o=Object.keys(e.hexes).filter(i=>e.hexes[i].kind==="camp"),s=[...new Set(t)].filter(i=>!o.includes(i));function r(i,a){let{x:c,y:u}=G(e,i);return l`<path
      class="pointer"
      d="M-16 0 0-15v8h16V7H0v8z"
      transform=${J({x:c+a*qt*.72,y:u})}
    />`}return l`<g class="goal colour-${n}">
    ${[...s,...o].map(i=>l`<${Yt} ...${{board:e,hex:i}}>${Et("own")}<//>`)}
    ${s.map(i=>r(i,-1))} ${o.map(i=>r(i,1))}
  </g>`}function kl({board:e,drawn:{id:t,card:n},turned:o}){let{items:s}=e.cards[n],r=m("action.in_hand",{floe:Fn(e,{id:t,turned:o}),items:bt(s)});return l`
    <svg class="in-hand" viewBox="-50 -50 182 100" role="img" aria-label=${r}>
      <${vt} board=${e} id=${t} degrees=${o*60} />
      <g transform="translate(93 0) rotate(5)">
        <rect x="-33" y="-45" width="66" height="90" rx="8" />
        <${ve} items=${s} alone=${!s.bear} />
      </g>
    </svg>
  `}function Ml({table:e,game:t,now:n}){let{board:o,view:s}=e;return l`
    <ul class=${q({players:!0,many:s.seats.length>2})}>
      ${t.rucksacks.map((r,i)=>{var f,d,h;let a=Cl(r),c=i===((h=(f=t.decision)==null?void 0:f.seat)!=null?h:(d=s.result)==null?void 0:d.winner),u=e.role.seats.includes(i);return l`
          <li class=${q({[`colour-${s.colours[i]}`]:!0,active:c,own:u})}>
            <${nt} of=${s} seat=${i} />
            <span class="who">
              <${Qe} table=${e} seat=${i} />
              ${s.clocks&&!s.seats[i].level&&l`<${Fo} clocks=${s.clocks} ...${{seat:i,now:n}} />`}
            </span>
            <${xd} board=${o} team=${t.explorers[i]} />
            <span class="rucksack" title=${m("players.rucksack")}>
              ${Array.from({length:o.rucksack_size},(p,A)=>l`<span>${a[A]&&El(a[A])}</span>`)}
            </span>
          </li>
        `})}
    </ul>
  `}function xd({board:e,team:t}){let n=t.filter(s=>e.hexes[s].kind==="camp").length,o=m("players.home",{count:n});return l`<span class="home" role="img" aria-label=${o} title=${o}>
    ${t.map((s,r)=>l`<svg class=${r<n?"reached":""} viewBox="-26 -33 52 52"><use href="#tent" /></svg>`)}
  </span>`}function Qe({table:{view:e,role:t},seat:n}){var f;let{kind:o,out:s,lent:r,wins:i=0}=e.seats[n],a=e.status!=="finished"&&!e.online.includes(n),c={lent:r,you:t.seats.includes(n),away:a,bot:o==="bot"},u=s!=null?s:(f=Object.entries(c).find(([,d])=>d))==null?void 0:f[0];return l`
    <span class="name">
      <bdi>${E(e.seats[n])}</bdi>
      ${e.previous&&l`<small class="score" title=${m("players.wins",{count:i})}>${i}</small>`}
      ${u&&l`<small class=${u}>${m(`players.${u}`)}</small>`}
    </span>
  `}function Sl({board:e,game:t}){let{rope:n=0,fish:o=0,bear:s=0}=t.supply,r=Object.keys(e.cards).length-t.discards.length;return l`
    <ul class="stock">
      ${Object.entries({floe:t.bag,card:r,rope:n,fish:o,bear:s}).map(([i,a])=>l`<li>
            <span><${ft} name=${i} />${a}</span
            ><small>${m(`stock.${i}`,{count:a})}</small>
          </li>`)}
    </ul>
  `}var Kr=({counts:e})=>Cl(e).map(El),El=e=>l`<${ft} name=${e} label=${m(`item.${e}`)} />`;function Cl(e){return Object.entries(e).flatMap(([t,n])=>Array(n).fill(t)).sort().reverse()}var vd=["move","take","fish"],kd=2;function Il({table:{board:e,view:t},game:n,choices:o,hand:s,onUndo:r,children:i}){var I;let{selection:a,look:c,opens:u}=s,f=(I=n.decision)==null?void 0:I.drawn,d=c||!f&&(a.target||a.origin&&!a.fixed),h=!n.explorer_done&&o.some(({kind:T})=>vd.includes(T)),p=We(o,a).sort((T,H)=>+(H.spin==="ccw")-+(T.spin==="ccw")),A=p.length>kd||!!f;function $(T){var it;let{step:H,kind:U,airlift:K,path:j,spin:S}=T,[z,V]=[`${t.revision} ${H}`,()=>s.onPlay(T)],P=l`<${Sd} ...${{board:e,game:n,choice:T,brief:A}} />`;if(U==="end"&&h)return l`<${ae}
        key=${z}
        step=${H}
        label=${P}
        question=${m("action.end.early")}
        onConfirm=${V}
      />`;let tt=!K&&(a.target||U==="take"&&n.explorer_done||o.length===1),$t=j||S,B=()=>$t&&s.onPreview(T),Z=()=>$t&&s.onPreview(),lt=(it=u[H])==null?void 0:it.length;return l`
      <button
        key=${z}
        class=${q({primary:tt,grave:K})}
        data-step=${H}
        aria-label=${Md(T)}
        title=${lt?m("opens.count",{count:lt}):void 0}
        onClick=${V}
        onPointerEnter=${B}
        onPointerLeave=${Z}
        onFocus=${B}
        onBlur=${Z}
      >
        ${P}${lt>0&&l`<span class="opens">+${lt}</span>`}
      </button>
    `}let g=(T,H)=>l`<${dt}
      class="square"
      glyph=${T}
      label=${m(`action.turn.${T}`)}
      onClick=${()=>s.onSelect(Kn(a,H))}
    />`,[y,_,M]=d?["close","action.cancel",s.onCancel]:["undo","action.undo",r],x=f&&l`<${kl} ...${{board:e,drawn:f}} turned=${a.turned} />`;return o.length===0&&i?l`<div class="controls idle">${i}</div>`:!f&&!M&&o.length===0?null:l`
    <div class="controls">
      ${x}${f&&o.length>0&&[g("ccw",-1),g("cw",1)]}
      ${p.map($)}
      ${M?l`<button key=${_} class="plain way-back" onClick=${M}>
              <${W} name=${y} /><span class="word">${m(_)}</span>
            </button>`:!f&&l`<span class="way-back" />`}
    </div>
  `}function Bl({kind:e,to:t,side:n,spin:o}){let s=o!=null?o:n&&!t?"off":void 0;return s?`${e}.${s}`:e}function Md(e){let{at:t,to:n,side:o,cost:s={},gain:r={}}=e,[i,a]=[bt(s),bt(r)];return[m(`action.${Bl(e)}`,{at:t,to:n}),o&&!n&&m(`side.${o}`),i&&m("action.pays",{items:i}),a&&m("action.gets",{items:a})].filter(Boolean).join(m("list.separator"))}function Sd({board:e,game:t,choice:n,brief:o}){let{kind:s,at:r="",to:i,side:a,spin:c,turned:u=0,cost:f={},gain:d={},airlift:h}=n,[p,A]=[f,d].map(_=>Object.keys(_).length>0),$=o&&!["end","fish"].includes(s)?"brief":"action",g=()=>l`<svg class="icon" viewBox="-50 -50 100 100">
      <${vt} board=${e} id=${t.floes[r].id} degrees=${u*60} />
    </svg>`,y=h?"warning":c!=null?c:a?"arrow":!p&&!A&&"done";return l`
    <span class="face" aria-hidden="true">
      ${s==="draw"?l`<${ft} name="floe" />`:y&&l`<${W} name=${y} turned=${a&&!h?gt(a):0} />`}
      ${c&&g()}
      ${p&&!(A&&o)&&l`<span class="due">−<${Kr} counts=${f} /></span>`}
      ${A&&l`<span>+<${Kr} counts=${d} /></span>`}
    </span>
    <span class="word">${m(`${$}.${Bl(n)}`,{at:r,to:i})}</span>
  `}var Ol="button, a, label, .move-list li, .backdrop";var Wt,qr=new WeakMap;function Ll(e){var t;return Wt=(t=qr.get(e))!=null?t:Wt,qr.has(e)}function Tl(){function e(n){if(!n.detail||!(n.target instanceof Element))return;let{clientX:o,clientY:s,timeStamp:r}=n,i=n.target.closest(Ol),a=Wt&&r-Wt.time<800&&Math.hypot(o-Wt.x,s-Wt.y)<24;if(a&&Wt&&qr.set(n,Wt),a&&i&&!Ed(Wt==null?void 0:Wt.then.get(i),i,o,s)){n.preventDefault(),n.stopPropagation();return}let c=[...document.querySelectorAll(Ol)];Wt={x:o,y:s,time:r,then:new Map(c.map(u=>[u,Dl(u)]))}}function t(n){n.repeat&&n.key==="Enter"&&(n.preventDefault(),n.stopPropagation())}addEventListener("click",e,{capture:!0}),addEventListener("keydown",t,{capture:!0})}var Dl=e=>({box:e.getBoundingClientRect(),job:`${e.getAttribute("aria-label")} ${e.textContent}`});function Ed(e,t,n,o){if((e==null?void 0:e.job)!==Dl(t).job)return!1;let{left:s,right:r,top:i,bottom:a}=e.box;return n>=s&&n<=r&&o>=i&&o<=a}function zl({board:e,view:{revision:t},role:n},o,s,r){var V,P,tt,$t;let i=s.length>0,a=(P=i?(V=o.decision)==null?void 0:V.seat:n.seats[0])!=null?P:0,c=i&&((tt=o.decision)==null?void 0:tt.kind)==="turn",u=c&&!o.explorer_done&&!r.guided?o.explorers[a].filter(B=>e.hexes[B].kind!=="camp"):[],f={revision:t,selection:Gc(o,u)},[d,h]=w(f),p=d.revision===t&&i?d:f,{selection:A}=p,{origin:$}=A,[g,y]=w(void 0),_=g&&Cd(o,g)?g:void 0;ht(()=>y(void 0),[i]),ht(()=>{_||y(void 0)},[_]);let M=s.some(({at:B,kind:Z})=>B===$&&Z==="rotate"),x=Id(r,o,_!=null?_:M&&$?{at:$}:void 0),I=_&&(x==null?void 0:x.sight.ways)||[],T=B=>(y(void 0),h({...f,selection:B})),H=B=>B!==p.preview&&h({...p,preview:B});function U(B){r.pending||(h({...p,preview:void 0,sent:B}),r.play(B.step))}async function K(B,Z){let lt=await r.explain(B.origin,Z);h(it=>it.selection===B?{...it,why:lt}:it)}let j=(B,Z)=>r.look&&Qc(o,B,a,Z),S=O(!1);function z(B,Z){if(S.current&&Z&&Ll(Z))return;if(S.current=!1,B===(_==null?void 0:_.at))return T(A),y(j(B,_));let lt=B!==(_==null?void 0:_.target)&&I.some(({to:Is})=>Is===B);if(_&&lt&&!u.includes(B))return y({..._,target:B});if(!i||_&&!j(B))return y(j(B));let{play:it,selection:It}=Lr(s,A,B);if(_&&(it||It.target!==A.target))return y(void 0);if(S.current=!!it,it)return U(it);let Bt=c&&!$,Zt=It.missed&&(Bt||B===A.missed)&&j(B)||B===$&&!It.origin&&j(B,{seat:a}),ie=Zt?Ge(It):It;T(ie),Zt&&y(Zt),It.missed&&(!Zt||Bt&&Zt.seat===void 0)&&K(ie,B)}return{selection:A,look:_,ways:I,peering:!!(_&&!x),why:p.why,barred:typeof p.why=="object"?($t=p.why.args.way)==null?void 0:$t.split(" "):void 0,preview:r.pending&&p.sent||p.preview,opens:Bd(e,!_&&(x==null?void 0:x.game)===o?x.sight.opens:{}),walking:_?_.seat!==void 0:u.includes($!=null?$:"")||St(s,A).some(({kind:B})=>B!=="drift"),onSelect:T,onPreview:H,onPlay:U,onTap:z,onCancel:()=>T(Ge(A)),onPoint(B){let Z=_||A.target?[]:St(s,A);H(Z.find(({to:lt,path:it})=>it&&lt===B))},canLift:B=>u.includes(B)||s.some(({at:Z,to:lt})=>lt&&Z===B),onLift:B=>T(ts(A,B)),onDrop(B,Z){let lt=ts(A,B),{play:it,selection:It}=Lr(s,lt,Z);if(it)return U(it);let Bt=It.target?It:{...lt,missed:Z};T(Bt),Bt.missed&&K(Bt,Z)}}}var Cd=(e,{at:t,seat:n})=>n===void 0?t in e.floes:e.explorers[n].includes(t);function Id(e,t,n){let[o,s]=w(void 0),r=n&&`${n.at} ${n.seat}`;return k(()=>{var a;if(!n||!r)return s(void 0);let i=!0;return(a=e.look)==null||a.call(e,n.at,n.seat).then(c=>i&&c.type==="sight"&&s({key:r,game:t,sight:c})),()=>{i=!1}},[r,r&&t]),(o==null?void 0:o.key)===r?o:void 0}function Bd(e,t){return Object.fromEntries(Object.entries(t).map(([n,o])=>[n,o.filter(({to:s=""})=>e.hexes[s].kind!=="station")]))}var gn=e=>document.querySelector(e),Rl=()=>{var e;return(e=gn('.hex[tabindex="0"]'))==null?void 0:e.focus()};function Nl({selection:e,onSelect:t,onCancel:n},o){let s=O(!1),r=O(null);ht(()=>{var u;let i=document.activeElement===document.body&&!((u=r.current)!=null&&u.isConnected);s.current&&i&&Rl();function a(f){var p;if(s.current=!0,f.target instanceof Element&&f.target.closest("input")||gn("dialog")||f.ctrlKey||f.metaKey||f.altKey)return;let h={Escape:n,r:()=>gn(".in-hand")&&t(Kn(e,f.shiftKey?-1:1)),u:o,e:()=>{var A;return(A=gn('[data-step="end"]'))==null?void 0:A.click()},a:()=>{var A,$;return($=(A=gn(".controls .primary, .extras .primary"))!=null?A:gn(".controls button, .offer button, .extras button, .extras a"))==null?void 0:$.focus()},b:Rl};(p=h[ls(f)])==null||p.call(h)}let c=[["focusin",()=>r.current=document.activeElement],["keydown",a],["pointerdown",()=>s.current=!1]];return c.forEach(([f,d])=>addEventListener(f,d,!0)),()=>c.forEach(([f,d])=>removeEventListener(f,d,!0))})}var Od=700;function Pl({pending:e,words:t,headline:n,remark:o,tip:s,newcomer:r,...i}){var U,K,j,S;let{table:a,game:c,choices:u,hand:f}=i,{selection:d,preview:h,why:p,look:A}=f,{view:$}=a,g=(j=(U=c.decision)==null?void 0:U.seat)!=null?j:(K=$.result)==null?void 0:K.winner,[y,_]=t!=null?t:Dd(i),M=t||(S=c.decision)!=null&&S.at?y:n!=null?n:y,x=(typeof p=="object"?At(p):p)||mc(h!=null?h:d.target?We(u,d)[0]:void 0),I=Ld(e);function T(){if(I)return l`<span class="caution pending">${m("prompt.pending")}</span>`;if(x)return[t&&!A&&`${_} `,l`<span class="caution">${x}</span>`];if(s)return l`<span class="tip">${m(`tip.${s}`)}</span>`;if(A)return Td(i,A);if(r===void 0)return o||_;let z=m(`colour.${$.colours[r]}`);return u.length>0?m("prompt.goal",{colour:z}):m("prompt.goal.waiting",{colour:z})}let H=I||s&&!x?l`<${W} name=${I?"clock":"bulb"} />`:g===void 0?l`<${ft} name="floe" />`:l`<${nt} of=${$} seat=${g} />`;return l`
    <div class="prompt">
      ${H}
      <div role="status"><strong>${M}</strong> ${T()}</div>
    </div>
  `}function Ld(e){let[t,n]=w(!1);return k(()=>{if(!e)return n(!1);let o=setTimeout(()=>n(!0),Od);return()=>clearTimeout(o)},[e]),e&&t}function Td({table:{board:e,view:t,role:n},hand:{ways:o,peering:s}},{at:r,seat:i,target:a}){if(s)return"";let c=o.filter(({kind:p})=>p==="move"),u=c.filter(({to:p})=>p===a).map(({cost:p={}})=>bt(p));if(u.length>0){let p=u.join(m("look.or"));return m(p?"look.way":"look.way.free",{at:r,to:a,cost:p})}if(i===void 0||a){let p=o.filter(({side:A})=>A).map(({to:A})=>A!=null?A:m("look.off"));return p.length?m("look.floe",{at:r,to:p.join(m("look.or"))}):m("look.stuck",{at:r})}let d=n.seats.length===1&&n.seats[0]===i?m("look.yours"):m("look.theirs",{name:E(t.seats[i])});if(e.hexes[r].kind==="camp")return m("look.home",{who:d});let h=new Set(c.map(({to:p})=>p)).size;return h?m("look.reach",{who:d,count:h}):m("look.stranded",{who:d})}function Dd({table:{view:e,role:t},game:n,choices:o,hand:s}){let{decision:r}=n;if(!r)return fn(e);let i=E(e.seats[r.seat]);if(!t.seats.includes(r.seat)||e.seats[r.seat].out){let f=(n.turn+1)%e.seats.length,d=!n.setup&&t.seats.includes(f)&&!e.seats[f].out,h=m(`prompt.theirs.${r.kind}`,{name:i,at:r.at});return[d?`${h} ${m("prompt.next")}`:h,m(t.seats.length?"prompt.think":"prompt.watching")]}let a=Object.values(s.opens).flatMap(f=>f.map(({to:d=""})=>d)),c=mt([...new Set(a)].sort()),u=r.at?"prompt.bear":"prompt.ours";return[m(t.seats.length>1?`${u}.named`:u,{name:i,at:r.at}),o.length?m(zd(n,r,o,s),{at:s.selection.origin,places:c}):""]}function zd(e,t,n,{selection:o,walking:s,opens:r}){if(o.target){if(t.kind==="place")return"advice.turn_floe";let f=We(n,o);return f.length===1?"advice.confirm":f.some(({kind:d})=>d==="divert")?"advice.bear.either":"advice.prices"}let i=f=>n.some(({kind:d})=>d===f);if(t.kind==="bear"&&i("divert")!==i("flee"))return i("flee")?"advice.bear.flee":"advice.bear.divert";if(t.kind!=="turn")return`advice.${t.kind}`;if(o.origin)return St(n,o).some(({kind:f})=>f==="move")?"prompt.reach":Object.values(r).some(f=>f.length>0)?"prompt.opens":s?"prompt.stranded":Object.keys(r).length>0?"prompt.opens.none":"advice.selected";if(n.length===1&&i("end"))return"advice.end";if(i("end"))return i("move")?"advice.explorer_left":"advice.last";let[a,c]=[!e.explorer_done&&i("move"),e.explorer_done&&i("take")],u=a?"advice.both":c?"advice.take_first":"advice.floe_left";return i("draw")||i("recycle")?u:`${u}.no_draw`}function Ul(e,t){var p,A,$,g;let{table:n,choices:o,hand:s}=e,{origin:r,target:i,missed:a}=s.selection,u=[o.length>0&&n.view.revision,r,i,a,(p=s.look)==null?void 0:p.at,(A=s.look)==null?void 0:A.target].join(),f=O({});if(!t||i||a||s.why)return;if(f.current.moment!==u&&(f.current={}),f.current.tip)return f.current.tip;let d=(g=($=L("tips"))==null?void 0:$.split(" "))!=null?g:[],h=Rd(e).find(y=>!d.includes(y));return h&&F("tips",[...d,h].join(" ")),f.current={moment:u,tip:h},h}function Rd({table:{board:e,view:t},game:n,choices:o,hand:s}){var u,f,d,h;let{kind:r,drawn:i}=o.length>0&&n.decision||{},a=(f=(u=s.look)==null?void 0:u.at)!=null?f:r==="turn"&&s.selection.origin;if(a){let p=s.look?s.ways:St(o,s.selection);return((h=e.floes[(d=n.floes[a])==null?void 0:d.id])==null?void 0:h.length)>0||p.some(({cost:$})=>$==null?void 0:$.rope)?["jagged"]:[]}if(i)return Object.entries(e.cards[i.card].items).filter(([A,$])=>{var g;return $>((g=i.items[A])!=null?g:0)}).map(([A])=>`no_${A}`);if(r!=="turn")return[];let c=Object.values(n.items).some(({bear:p})=>p);return[...n.supply.fish?[]:["no_fish"],...c?[t.options.rules===1?"bear.free":"bear"]:[]]}var Nd=({x:e,y:t,width:n,height:o})=>({x:e+n/2,y:t+o/2});function Fl({table:e,game:t,latest:n,choices:o,player:s,now:r,top:i,waiting:a=o.length>0,underWay:c=o.length>0,newcomer:u,advised:f,words:d,headline:h,remark:p,offers:A,row:$,extras:g,marks:y,children:_}){var Bt,on,Zt;let{board:M,view:x}=e,I=zl(e,t,o,s),{selection:T,look:H}=I;k(()=>{var ie;(f==null?void 0:f.kind)==="place"&&I.onSelect({...Ge(T),target:f.to,turned:(ie=f.turned)!=null?ie:0})},[f]);let U=yl(Gt(()=>wt(M),[M])),{kind:K,at:j}=(Bt=t.decision)!=null?Bt:{};k(()=>{K==="bear"&&j?U.look(G(M,j)):K!=="turn"&&o.length>0&&U.showAll()},[K,j,o.length>0]);let S=(on=t.explorers[e.role.seats[0]])!=null?on:[],z=(Zt=H==null?void 0:H.at)!=null?Zt:T.origin,V=z!=null?z:S.find(ie=>M.hexes[ie].kind!=="camp"),P=l`<${dt}
    glyph=${U.close?"shrink":"magnify"}
    label=${m(U.close?"board.shrink":"board.magnify")}
    onClick=${()=>U.toggle(V?G(M,V):Nd(U.sight))}
  />`,tt=o.length===1&&o[0].kind==="end"&&!s.undo,$t=O(-1);k(()=>{!tt||s.pending||$t.current===x.revision||($t.current=x.revision,I.onPlay(o[0]))},[tt,s.pending,x.revision]),Nl(I,s.undo);let B=o.length>0&&(K!=="turn"||t.floe_done||t.explorer_done),Z=z||B||t.setup||f?void 0:u,lt=Z!==void 0&&l`<${vl} board=${M} team=${t.explorers[Z]} colour=${x.colours[Z]} />`,it={table:e,game:t,choices:o,hand:I},It=Ul(it,!!s.look&&!lt&&!f);return l`
    <main class="match" data-revision=${x.revision} aria-busy=${s.pending}>
      <div class=${q({"one-screen":!0,"under-way":c})}>
        ${i(P)}
        <${Ml} ...${{table:e,game:t,now:r}} />
        <${xl} ...${{board:M,view:x,game:t,latest:n,choices:o,hand:I,camera:U}}>
          ${lt}${y({...T,origin:z})}
        <//>
        <section class=${q({decision:!0,ours:a})}>
          <${Pl}
            ...${{...it,words:d,headline:h,remark:p,tip:It}}
            newcomer=${Z}
            pending=${s.pending}
          />
          ${A}
          <${Il} ...${it} onUndo=${s.undo}>${$}<//>
        </section>
      </div>
      <div class="extras">${g}</div>
      <${Sl} board=${M} game=${t} />
      ${_}
    </main>
  `}var Pd=600;function jl({table:{steps:e,view:t},seen:n,shown:o,onPick:s}){let r=Gt(()=>{let i=Math.max(e.length-Pd,Ne(t,e));return e.slice(i).map((a,c)=>({played:a,count:i+c+1})).filter(({played:a})=>ne(a)).reverse().map(({played:a,count:c})=>{var f;let u=(f=a.seat)!=null?f:0;return l`
          <li
            key=${c}
            class=${q({news:c>n,ahead:c>o})}
            onClick=${s&&(()=>s(c))}
          >
            <${nt} of=${t} seat=${u} />
            <span><bdi>${Pe(t,a,c)}</bdi> ${un(a)}</span>
          </li>
        `})},[e,n,o,t.seats,ct.language]);return l`<ol class="lines move-list" tabindex="0" aria-label=${m("table.moves.label")}>
    ${r} ${t.options.quick_start&&l`<li class="quiet">${m("step.quick_start")}</li>`}
  </ol>`}function Wl({panels:e,picked:t,onPick:n}){let o=t in e?t:Object.keys(e)[0];return l`
    <section class="panels">
      <div class="tabs">
        ${Object.entries(e).map(([s,{title:r,unread:i=0}])=>l`<button class="plain" aria-pressed=${s===o} onClick=${()=>n(s)}>
              ${r}${i>0&&l`<span class="badge">${i}</span>`}
            </button>`)}
      </div>
      ${Object.entries(e).map(([s,{content:r}])=>l`<div class="panel" hidden=${s!==o}>${r}</div>`)}
    </section>
  `}var Ud=900,[Fd,jd]=[1600,2600];function Gl(e,{view:t,steps:n}){let[o,s]=w(1/0),[r,i]=w(null),[a,c]=w(!1),[u,f]=w(null),d=o>=t.step_count,h=Math.min(o,t.step_count),p=y=>s(y<t.step_count?y:1/0);function A(y,_){let M=y;for(;M>0&&n[M-1]&&!ne(n[M-1]);)M+=_;return Math.max(M,0)}let $=()=>Math.max(A(h+1,1),Ne(t,n)),g=()=>A(A(h,-1)-1,-1);return k(()=>{if(d&&(o<1/0||r)&&(s(1/0),i(null),c(!1)),d)return;let y=!0;return e.query({type:"look_back",table:t.code,step_count:h}).then(_=>y&&_.type==="past"&&i(_)),()=>{y=!1}},[d||h,t.undos]),k(()=>{if(!a||d||(r==null?void 0:r.step_count)!==h)return;let y=u&&$()>u.to,_=y?jd:h===(u==null?void 0:u.from)?Fd:Ud,M=setTimeout(()=>p(y?1/0:$()),_);return()=>clearTimeout(M)},[a,o,r]),{past:d?null:r,live:d,count:h,playing:a,later:$,earlier:g,go:(y,_=!1)=>(p(y),c(_),f(null)),replay:(y,_)=>(p(y),c(!0),f({from:y,to:_}))}}function Hl({rewind:{live:e,count:t,playing:n,later:o,earlier:s,go:r},total:i,from:a}){return l`
    <div class="rewind">
      <${dt} glyph="back" label=${m("rewind.back")} onClick=${()=>r(s())} />
      <${dt}
        glyph=${n?"pause":"play"}
        label=${m(n?"rewind.pause":"rewind.play")}
        onClick=${()=>r(e?a:t,!n)}
      />
      <input
        type="range"
        min="0"
        max=${i}
        value=${t}
        aria-label=${m("rewind.slider")}
        onInput=${Nt(c=>r(Number(c)))}
      />
      <${dt}
        glyph="next"
        label=${m("rewind.next")}
        disabled=${e}
        onClick=${()=>r(o())}
      />
    </div>
  `}function Ql({client:e,table:t,game:n,watching:o,top:s,aside:r}){var di,pi,hi,Ai;let{board:i,view:a,role:c,steps:u}=t,f=Gl(e,t),{past:d}=f,h=al(e,t),p=!!(h&&!r&&Pr(h).some(({start:ut})=>ut===(d==null?void 0:d.step_count))),A=sl(e,t,(di=d==null?void 0:d.step_count)!=null?di:a.step_count,p&&!!e.may("advise")),[[$,g],[y,_]]=[w(""),Qo(t)],M=c.seats.find(ut=>{var Jt;return ut===((Jt=n.decision)==null?void 0:Jt.seat)}),x=gr(u,M!=null?M:c.seats[0]);k(()=>{M!==void 0&&Wd()},[M]),ml(!a.result);let I={pending:e.state.pending,play:ut=>e.decide(a,ut),undo:!d&&c.seats.includes((pi=a.may_undo)!=null?pi:-1)?()=>e.decide(a):void 0,async explain(ut,Jt){let $o=await e.query({type:"explain",table:a.code,at:ut,to:Jt});return $o.type==="refused"?$o:""},look:(ut,Jt)=>e.query({type:"look",table:a.code,at:ut,seat:Jt,step_count:d==null?void 0:d.step_count})},T=(hi=d==null?void 0:d.step_count)!=null?hi:u.length,H=d?u.slice(Math.max(T-1,0),T):t.latest,U=H.filter(ne).slice(-3).map(ut=>`${Pe(a,ut,T)} ${un(ut)}`);function K({origin:ut,target:Jt}){var $i;if(A.line.length>0)return l`<${Yc} board=${i} game=${($i=d==null?void 0:d.game)!=null?$i:n} line=${A.line} />`;let $o=a.result?[]:u.slice(Math.max(x,Ne(a,u))),Tu=ut||Jt?[]:d?H:$o;return l`<${Xc} board=${i} colours=${a.colours} steps=${Tu} />`}let j=a.result||x===u.length?0:x,S=c.seats.length>0&&!a.result,z=l`<${Hl} ...${{rewind:f,from:j}} total=${a.step_count} />`,V=[!r&&!a.result&&(!S||!f.live)&&z,h&&!S&&l`<${cl} ...${{view:a,analysis:h}} count=${f.count} />`,r&&l`<${Ir} view=${a} />`,!r&&l`<${pl}
        ...${{client:e,table:t,watching:o,rewind:f,advice:A}}
        game=${(Ai=d==null?void 0:d.game)!=null?Ai:n}
      />`],P=d&&m("rewind.showing",{count:d.step_count,total:a.step_count}),tt=ln(t).length>0,$t=!d&&tt&&e.may("advise"),B=$t&&ln(t).length>1&&l`<${dt} glyph="bulb" label=${m("study.hint")} onClick=${A.ask} />`;function Z(){return d||a.result?null:S?M===void 0?dc(a,u,Math.max(x,gr(u))):$t&&A.asked&&l`<${rs} ...${{table:t,game:n,advice:A}} />`:l`<${vr} table=${t} />`}function lt(){return a.result?z:d?l`<button class="primary" onClick=${()=>f.go(1/0)}>
      ${m("rewind.live")}
    </button>`:!S&&l`<${Dr} ...${{client:e,table:t}} />`}let it=!r&&!a.result&&l`<${cs} ...${{client:e,table:t,watching:o}} />`,It=d?{game:d.game,choices:[],table:{...t,view:Hd(a,d.step_count)},words:tt?[m("rewind.ours"),P]:[P,U.join(" ")]}:{game:n,choices:ln(t),advised:A.line[0],newcomer:S?Gd(t,M):void 0},Bt=(ut,Jt)=>(f.go(ut,Jt),scrollTo(0,0)),on=l`<${jl}
    ...${{table:t,seen:x}}
    shown=${f.count}
    onPick=${r?void 0:Bt}
  />`,Zt=l`<button class="plain" onClick=${()=>Bt(j,!0)}>
    <${W} name="play" />${m("rewind.play")}
  </button>`,ie={moves:{title:m("table.moves"),content:[S&&Zt,on]},chat:{title:m("chat.title"),content:l`<${Ko} ...${{client:e,table:t,onSeen:_}} />`,unread:y},...h&&{study:{title:m("study.title"),content:l`<${ll}
          ...${{view:a,analysis:h}}
          count=${f.count}
          onStep=${f.go}
          onPick=${Bt}
        />`}}};function Is(){g("chat"),scrollTo(0,document.body.scrollHeight)}let Lu=y>0&&!r&&l`<button
      class="plain square to-chat"
      aria-label=${m("chat.unread",{count:y})}
      onClick=${Is}
    >
      <${W} name="chat" /><span class="badge">${y}</span>
    </button>`;return l`
    <${Fl}
      ...${{table:t,latest:H,player:I,extras:V,waiting:tt,offers:it,...It}}
      marks=${ut=>[K(ut),l`<${Sr} ...${{table:t,rewind:f}} />`]}
      remark=${Z()}
      row=${!r&&lt()}
      underWay=${!a.result&&!d}
      top=${ut=>s(r?null:[Lu,B,ut])}
      now=${()=>e.now()}
    >
      ${r?l`<section class="panels">
              ${r}
              <div class="panel">${on}</div>
            </section>`:l`<${Wl} panels=${ie} picked=${$} onPick=${g} />`}
    <//>
    <${ol} ...${{client:e,table:t,rewind:f}} />
    <p class="unseen announcer" aria-live="polite">${d?"":U.join(" ")}</p>
  `}function Wd(){var e,t;el(),(e=navigator.userActivation)!=null&&e.hasBeenActive&&((t=navigator.vibrate)==null||t.call(navigator,[120,80,120]))}function Gd({view:e,role:t,steps:n},o=t.seats[0]){let s=n.length===e.step_count&&!e.seats[o].out,r=n.some(i=>i.kind==="end"&&i.seat===o);return s&&!r?o:void 0}function Hd(e,t){let n=e.seats.map(o=>{var s;return((s=o.out_at)!=null?s:e.step_count)<t?o:{...o,out:void 0}});return{...e,seats:n}}function Kl({client:e,close:t,newcomer:n=!1,onChosen:o}){let[s,r]=w(n),{me:i,state:a}=e.identity,c=[...a.players].sort((f,d)=>f.number-d.number),u=f=>(t(),rn(e,f).then(d=>d&&(o==null?void 0:o())));return l`
    <${at} title=${m("who.title")} onClose=${t}>
      <div class="who">
        ${c.map(f=>l`<button
              type="button"
              key=${f.number}
              aria-pressed=${f===i}
              onClick=${()=>u(f.name)}
            >
              <${Qd} player=${f} />
            </button>`)}
        ${s?l`<${Ut} focused name="" action=${m("who.play")} onName=${u} />`:l`<button type="button" onClick=${()=>r(!0)}>${m("who.else")}</button>`}
      </div>
      ${i&&l`<a class="player-link" href="?player=${i.number}" onClick=${Y}>${m("who.page",{name:i.name})}</a>`}
    <//>
  `}var Qd=({player:e})=>l`<bdi>${e.name}</bdi> ${e.games>0&&l`<${La} player=${e} />`}`;function Cv({client:e,own:t}){let{token:n,name:o,has_pin:s}=t,[r,i]=w(""),a=ce(e,{type:"list_devices",token:n},t),c=(a==null?void 0:a.type)==="devices"?a.devices:[],u=()=>i(""),f=h=>()=>e.identity.leave(t,h).then(()=>ee("./")),d=!s&&c.length<2;return l`
    <section class="card">
      <h2>${m("account.title",{name:o})}</h2>
      <div class="actions">
        ${st("who.title",()=>i("who"))}${st("account.rename",()=>i("rename"))}
      </div>
      <${qd} ...${{client:e,own:t}} others=${c.length>1} />
      <h3>${m("account.devices")}</h3>
      <ul class="devices">
        ${c.map(h=>l`<${Yd} key=${h.device} ...${{client:e,own:t,device:h}} />`)}
      </ul>
      <div class="actions">
        <${Yr} ...${{client:e,token:n}} />
        <${Xd} ...${{client:e,own:t}} />
        <${ae}
          label=${m("account.sign_out")}
          question=${m(d?"account.sign_out.stranded":"account.sign_out.sure",{name:o})}
          onConfirm=${f("sign_out")}
        />
        ${Dt("account.erase",f("erase"))}
      </div>
    </section>
    ${r==="rename"&&l`<${Kd} ...${{client:e,own:t,close:u}} other=${()=>i("other")} />`}
    ${["who","other"].includes(r)&&l`<${Kl} ...${{client:e,close:u}} newcomer=${r==="other"} onChosen=${()=>ee("./")} />`}
  `}function Kd({client:e,own:{token:t,name:n},close:o,other:s}){async function r(i){let{type:a}=await e.tell({type:"rename_player",token:t,name:i});a==="you"&&o()}return l`<${at} title=${m("account.rename")} onClose=${o}>
    <p>${m("account.rename.does",{name:n})}</p>
    <${Ut}
      label=${m("account.new_name")}
      name=${n}
      action=${m("common.save")}
      onName=${r}
    />
    <button class="plain" onClick=${s}>${m("account.not_me",{name:n})}</button>
  <//>`}function qd({client:e,own:{token:t,has_pin:n},others:o}){let[[s,r],[i,a]]=[w(!1),w(!0)],c=!!n&&o;async function u(d){let h=!!d&&c&&i;r((await e.tell({type:"set_pin",token:t,pin:d,sign_out_others:h})).type==="you")}let f=n?s?"account.pin_saved":"account.has_pin":"account.why_pin";return l`
    <${Dn}
      label=${m(n?"account.new_pin":"account.pin")}
      action=${m("common.save")}
      onPin=${u}
    />
    ${c&&l`<label class="tick"><input type="checkbox" checked=${i} onChange=${()=>a(!i)} />${m("account.sign_out_others")}</label>`}
    <div class="actions">
      <span class="quiet" role="status">${m(f)}</span>
      ${n&&Dt("account.drop_pin",()=>u())}
    </div>
  `}function Yd({client:e,own:{token:t},device:{device:n,label:o,seen:s,this:r}}){let i=o!=null?o:m("account.unknown_device"),a=s&&m("account.seen",{date:sr(s)}),c=()=>e.tell({type:"remove_device",token:t,device:n}).then(()=>e.identity.refresh());return l`<li>
    <span><bdi>${i}</bdi> <small class="quiet">${r?m("account.this"):a}</small></span>
    ${!r&&l`<${ae} label=${m("account.remove")} question=${m("account.remove.sure",{name:i})} onConfirm=${c} />`}
  </li>`}function Xd({client:e,own:{token:t}}){var s;let n=(s=e.state.server)==null?void 0:s.named_url;if(!n||location.href.startsWith(n))return null;async function o(){let r=await e.tell({type:"invite",token:t});r.type==="invitation"&&location.assign(`${n}#player=${r.invitation}`)}return l`<button onClick=${o}>
    ${m("account.lasting",{address:new URL(n).hostname})}
  </button>`}function Yr({client:e,token:t,link:n="./"}){let[o,s]=w(""),{server:r}=e.state;async function i(){let a=await e.tell({type:"invite",token:t});a.type==="invitation"&&s(a.invitation)}return[st(n==="./"?"account.add_device":"menu.move_seat",i),o&&r&&l`<${Re}
        label=${m("account.device_link")}
        link=${Qt(r,`${n}#player=${o}`)}
      />`]}function fs({client:e,table:{view:t},seat:n}){let[o,s]=w(!1),r=e.may("rename",n);async function i(a){let c=await Pt(e,a);c&&await(r==null?void 0:r(c))&&s(!1)}return r?o?l`<${Ut}
    name=${t.seats[n].name}
    action=${m("common.save")}
    onName=${i}
  />`:st("menu.rename",()=>s(!0)):null}var Xr=(e,t)=>e&&(()=>(t(),e()));function ql(e){let{client:t,table:n,server:o,close:s}=e,{code:r,status:i,seats:a,clocks:c,spectators_muted:u}=n.view,f=O(i);return k(()=>{i!==f.current&&s()},[i]),l`
    <ul class="seats">
      ${a.map(({kind:d},h)=>d!=="empty"&&l`<${Vd} ...${e} seat=${h} />`)}
    </ul>
    <p class="quiet">${Xo(n.view)}</p>
    <div class="actions">
      ${Dt("menu.draw",Xr(t.may("offer_draw"),s))}
      ${st(c!=null&&c.paused?"menu.resume":"menu.pause",t.may("pause"),{paused:!(c!=null&&c.paused)})}
      ${st(u?"menu.unmute_spectators":"menu.mute_spectators",t.may("mute"),{muted:!u})}
      ${Dt("menu.close",Xr(t.may("close"),s))}
    </div>
    <h3>${m("menu.share")}</h3>
    <${Re} label=${m("seating.invite")} link=${Qt(o,ot(r))} />
    <${fr} label=${m("menu.watch_link")} link=${Qt(o,ot(r,!0))} />
    <div class="actions">
      <a class="button" href="${ot(r)}&tv" onClick=${Y}
        ><${W} name="screen" />${m("tv.title")}</a
      >
      ${n.view.game&&l`<${Qn} code=${r} />`}
    </div>
  `}function Vd({client:e,table:t,server:n,watching:o,close:s,seat:r}){let{view:i,role:a}=t,{muted:c}=i.seats[r],[u,f]=w(void 0),d=e.may("hand_over",r);async function h(){let y=Tt();await(d==null?void 0:d({new_token:y}))&&f(y)}let{players:p}=e.identity.state,A=p.find(({number:y})=>y===i.seats[r].player),$=p.some(({token:y})=>y===e.token),g=a.seats.includes(r)&&!i.result;return l`
    <li>
      <${nt} of=${i} seat=${r} /><${Qe} table=${t} seat=${r} />
      <span class="actions">
        <${fs} ...${{client:e,table:t,seat:r}} />
        ${g&&(A?l`<${Yr} client=${e} token=${A.token} link=${ot(i.code)} />`:!$&&st("menu.move_seat",()=>f(e.token)))}
        ${Dt("menu.resign",Xr(e.may("resign",r),s))}
        ${st("menu.lend",e.may("lend",r))}
        ${!o&&l`<${Ur} ...${{client:e,seat:r}} />`}
        ${st(c?"menu.unmute":"menu.mute",e.may("mute",r),{muted:!c})}
        ${Dt("menu.hand_over",d&&h)}
        ${Dt("menu.remove",e.may("remove",r))}
      </span>
      ${u&&l`<${Re} label=${m("menu.seat_link")} link=${Qt(n,`${ot(i.code)}#seat=${u}`)} />`}
    </li>
  `}function Yl(e){let{client:t,table:n,server:o}=e,{view:s,role:r}=n,i=s.seats.findIndex(({kind:A})=>A==="empty"),[a,c]=[t.may("add_bot",i),t.may("join",i)],[u,[f,d]]=[t.may("set_options"),w(!1)];async function h(A){let $=await Pt(t,A);$&&(c==null||c($))}async function p(A){d(!0);let $=await(u==null?void 0:u({options:A}));return d(!1),$}return l`<div class="arrangements stack" aria-busy=${f}>
    <ul class="seats">
      ${s.seats.map(({name:A},$)=>A&&l`<${Zd} key=${A} ...${e} seat=${$} />`)}
    </ul>
    ${a&&l`<${Jd} levels=${o.levels} onAdd=${a} />`}
    ${c&&r.seats.length>0&&l`<${Ut} key=${r.seats.length} label=${m("name.other")} name="" action=${m("seating.share")} onName=${h} />`}
    <h3>${m("seating.options")}</h3>
    ${u?l`<${xa} ...${{client:t,server:o,change:p}} options=${s.options} />`:l`<p>${tp(s.options).join(" ")}</p>`}
    <p class="quiet">${Xo(s)}</p>
  </div>`}function Zd({client:e,table:t,seat:n}){var u;let{view:o,role:s}=t,[r,i]=[e.may("vacate",n),s.seats.includes(n)],a=((u=o.origin)==null?void 0:u.seats[n].name)&&E(o.origin.seats[n]),c=o.seats[n].kind==="person"&&!i;return l`
    <li>
      <${nt} of=${o} seat=${n} /><${Qe} table=${t} seat=${n} />
      <span class="actions">
        <${fs} ...${{client:e,table:t,seat:n}} />
        ${c?Dt("menu.remove",r):st(i?"seating.leave":"menu.remove",r)}
      </span>
      ${a&&l`<small class="quiet before">${m("seating.before",{name:a})}</small>`}
    </li>
  `}function Jd({levels:e,onAdd:t}){let[n,o]=w("normal");return l`
    <div class="with-button">
      <label class="field">
        ${m("new.level")}
        <select
          value=${n}
          onChange=${s=>o(s.currentTarget.value)}
        >
          ${e.map(s=>l`<option value=${s}>${D("level",s)}</option>`)}
        </select>
      </label>
      <button onClick=${()=>t({level:n})}>${m("seating.add_bot")}</button>
    </div>
  `}function Xl({options:e,unrated:t},{offers:n=[]}){let{board:o,clock:s,hints:r,...i}=e,a=Object.entries(i).filter(([c,u])=>n.some(f=>f.name===c&&!zo(f.values[0],u)));return[Ro("board",o),s&&m("seating.clock.short",{minutes:Vl(s)}),r&&m("new.hints"),!t&&m("seating.rated"),...a.map(([c,u])=>Ro(c,u))].filter(Boolean).join(" · ")}var Vl=({seconds:e})=>Math.round(e/6)/10;function tp({rules:e,board:t="",floes:n,quick_start:o,starter:s,clock:r,fair_start:i,hints:a}){var c;return[m("seating.board",{board:D("board.name",t)}),m(`seating.rules.${e}`),m(`seating.floes.${n}`),m(`seating.quick.${o}`),s!=="chosen"&&m(`seating.${s}`),r&&m("seating.clock",{minutes:Vl(r),increment:(c=r.increment)!=null?c:0}),i&&m("seating.fair_start"),a&&m("seating.hints")].filter(Boolean)}var ep=Mt(46),np={floes:{1:[],2:["SW"],3:["N","NE"]}},op=(e,t)=>J({x:58+e*50*1.5,y:66+t*qt}),ms=e=>l`<${vt} board=${np} id=${e} degrees=${0} />`,Se=(e,t,n,o)=>l`<use href="#${e}" transform="translate(${t} ${n}) scale(${o})" />`,ds=(e,t,n,o)=>l`
  <g class="pointer">
    <path d=${e} />
    <path d="M16-13 0 0l16 13" transform="translate(${t} ${n}) rotate(${o})" />
  </g>
`,Zl=(e,t,n)=>l`
  <g class="toll" transform="translate(${t} ${n})">
    <rect x="-42" y="-25" width="84" height="50" rx="25" /><path d="M-30 0h13" />
    ${Se(e,11,0,1.5)}
  </g>
`,sp={goal:()=>l`
    <path class="shore" d="M0 0h104l18 37-18 37 18 36-18 37 18 37-18 36H0z" />
    <path class="shore" d="M340 0h-58l-18 37 18 37-18 36 18 37-18 37 18 36h58z" />
    ${[44,114,184].map(e=>Se("tent",36,e,1.2))} ${Se("hut",308,112,1.1)}
    ${Se("explorer-0",80,44,1.25)} ${Se("explorer-0",80,184,1.25)}
    <g transform="translate(216 114) scale(0.9)">${ms(1)}${Se("explorer-0",0,0,1.45)}</g>
    ${ds("M166 114H84",82,114,0)}
  `,floe:()=>l`
    <polygon class="berth" points=${ep} transform="translate(104 62)" />
    <g transform="translate(104 62)"
      ><path class="chevrons" d="M-15 2 0-12 15 2M-15 20 0 6l15 14"
    /></g>
    <g transform="translate(104 160)">
      <g class="drifting">${ms(1)}${Se("explorer-0",0,0,1.4)}</g>
    </g>
    ${ds("M32 160V66",32,62,90)}
    <g transform="translate(244 122)"><g class="rotating">${ms(3)}</g></g>
    ${ds("M206 60A73 73 0 0 1 304 80",307,84,235)}
  `,explorer:()=>l`
    ${[[0,.5,1],[2,.5,1],[3,0,2]].map(([e,t,n])=>l`<g transform=${op(e,t+.05)}>${ms(n)}</g>`)}
    ${ds("M262 84 208 114Q133 60 62 112",58,115,-35)} ${Se("explorer-0",286,66,1.4)}
    ${Zl("rope",272,168)} ${Zl("fish",133,44)}
  `};function Jl(){return l`
    <ol class="primer" aria-label=${m("primer.title")}>
      ${Object.entries(sp).map(([e,t])=>l`
          <li>
            <svg viewBox="0 0 340 220" aria-hidden="true">
              <rect width="340" height="220" fill="url(#deep)" />
              ${t()}
            </svg>
            <p><strong>${m(`primer.${e}`)}</strong> ${m(`primer.${e}.text`)}</p>
          </li>
        `)}
    </ol>
  `}var rp=45e3,ip=3e3,tu=e=>e.replace(/^http:\/\/|\/$/g,""),eu=()=>L("host")||void 0;function nu({server:e}){if(!(e!=null&&e.named_url))return null;let t=m("reach.or",{address:tu(e.named_url)});return l`<span class="quiet lasting-address">${t}</span>`}function ou({client:e}){let t=ru(e,rp),[n,o]=w(!1);if(!t||t.reached&&!n)return null;let s=t.listens_here_only?["alone"]:["same_wifi",`firewall.${t.system}`,"apart"];return l`
    <div class="nobody-yet">
      <p role="status">${m(t.reached?"reach.reached":"reach.nobody")}</p>
      <button onClick=${()=>o(!0)}>${m("reach.why")}</button>
    </div>
    ${n&&l`<${at} title=${m("reach.title")} onClose=${()=>o(!1)}>
        ${t.reached&&l`<p class="reached">${m("reach.reached")}</p>`}
        <ol class="causes">
          ${s.map(r=>l`<li>${m(`reach.${r}`,{port:t.port})}</li>`)}
        </ol>
        <${su} ...${{client:e,report:t}} />
      <//>`}
  `}function w2({client:e}){let t=ru(e,0);return t&&l`<${su} ...${{client:e,report:t}} />`}function su({client:e,report:{networks:t}}){var n;return t.length<2?null:l`<div class="networks">
    <${le}
      legend=${m("reach.networks")}
      options=${t.map(({url:o,adapter:s})=>[o,l`<b>${tu(o)}</b> <bdi>${s}</bdi>`])}
      value=${(n=e.state.server)==null?void 0:n.url}
      onPick=${o=>e.tell({type:"share_address",url:o,token:eu()})}
    />
  </div>`}function ru(e,t){let[n,o]=w(null);return k(()=>{let[s,r]=[setTimeout(i,t),!0];async function i(){var u;let a=eu();if(!a&&!((u=e.state.server)!=null&&u.local))return;let c=await e.query({type:"check_reach",token:a});!r||c.type!=="reachability"||(o(c),s=setTimeout(i,ip))}return()=>(r=!1,clearTimeout(s))},[e]),n}function iu(e){let{client:t,table:n,server:o}=e,{view:s,role:r}=n,[i,a]=w(null),[c,u]=Qo(n),f=()=>a(null),d=r.owner&&s.seats.some(({kind:p})=>p==="empty"),h=s.options.starter==="vote"&&r.seats.length>0&&au(s);return l`
    <section class=${q({seating:!0,inviting:d})}>
      <${ap} ...${e} />
      <${cp} ...${e} />
      ${d&&l`<${ou} client=${t} />`}
      <${cs} ...${e} />
      ${h?l`<${up} ...${e} />`:s.origin?l`<${fp} ...${e} />`:l`<${Jl} />`}
      <footer>
        <div class="terms">
          <p class="quiet">${Xl(s,o)}</p>
          <button
            class="plain square to-chat"
            aria-label=${c?m("chat.unread",{count:c}):m("chat.title")}
            onClick=${()=>a("chat")}
          >
            <${W} name="chat" />${c>0&&l`<span class="badge">${c}</span>`}
          </button>
          <button onClick=${()=>a("more")}>${m("lobby.rest")}</button>
        </div>
        <${lp} ...${e} />
      </footer>
      ${i==="more"&&l`<${at} title=${m("seating.heading",{code:s.code})} onClose=${f}><${Yl} ...${e} /><//>`}
      ${i==="chat"&&l`<${at} title=${m("chat.title")} onClose=${f}
          ><div class="panel"><${Ko} ...${{client:t,table:n,onSeen:u}} /></div
        ><//>`}
    </section>
  `}function au({seats:e,gathers:t}){let n=e.filter(({kind:o})=>o!=="empty").length;return t?n>1:n===e.length}function ap({table:{view:e},server:t}){let n=Qt(t,"./").replace(/^http:\/\/|\/$/g,"");return l`
    <div class="way-in">
      <div class="frame"><${mr} link=${Qt(t,ot(e.code))} /></div>
      <p><span class="quiet">${m("seating.scan")}</span> <b>${n}</b></p>
      <${nu} server=${t} />
    </div>
  `}function cp({client:e,table:t}){let{view:n}=t,o=To(e),s=n.seats.findIndex(({kind:r})=>r==="empty");return l`
    <ul class="company" aria-label=${m("new.seats")}>
      ${n.seats.map(({kind:r,level:i},a)=>{let c=a===s&&e.may("add_bot",a),u=i&&e.may("vacate",a),f=l`<svg viewBox="-36 -52 72 70" aria-hidden="true">
          <${or} name="explorer-${n.colours[a]}" />
        </svg>`;return l`
          <li key=${`${a} ${r}`} class=${r}>
            ${c?l`<button class="plain" onClick=${()=>c({level:o.level})}>
                    ${f}${m("seating.add_bot")}
                  </button>`:l`${f}${r==="empty"?l`<span class="unseen">${m("seating.empty")}</span>`:l`<${Qe} table=${t} seat=${a} />`}`}
            ${u&&l`<${dt} glyph="close" label=${m("seating.dismiss",{name:E(n.seats[a])})} onClick=${()=>u()} />`}
          </li>
        `})}
    </ul>
  `}function lp({client:e,table:{view:t,role:n},watching:o}){let{seats:s,options:r,origin:i,maker:a}=t,[c,u]=w(0),f=e.may("join",s.findIndex(({kind:A})=>A==="empty"));if(f&&!o&&n.seats.length===0){let A=async(g="")=>{let y=await Pt(e,g);y&&f({...y,seat:void 0})},{me:$}=e.identity;return $?l`<button key="sit" class="primary" onClick=${()=>A()}>
          <bdi>${m("seating.sit_as",{name:$.name})}</bdi>
        </button>`:l`<${Ut} primary name=${Lt()} action=${m("seating.sit")} onName=${A} />`}let d=e.may("start");if(!d){let A=a?m("seating.waiting.for",{name:a}):m("seating.waiting");return l`<p class="patience" role="status">
      ${au(t)?A:m("seating.fill")}
    </p>`}let h=r.starter==="vote",p=s.flatMap((A,$)=>A.name?[[$,l`<bdi>${E(A)}</bdi>`]]:[]);return l`
    ${r.starter==="chosen"&&!i&&l`<${le} legend=${m("new.starter")} options=${p} value=${c} onPick=${u} />`}
    <button key="start" class=${h?"":"primary"} onClick=${()=>d({first:c})}>
      ${m(h?"vote.close":"seating.start")}
    </button>
  `}function up({client:e,table:{view:t,role:n}}){let{seats:o}=t,s=o.filter(({kind:a})=>a==="person"),r=s.filter(({vote:a})=>a!==void 0).length,i=a=>l`
    <fieldset class="ballot">
      <legend>${m("vote.ballot",{name:o[a].name})}</legend>
      <div class="actions">
        ${o.map((c,u)=>!c.level&&l`<button
              aria-pressed=${o[a].vote===u}
              onClick=${()=>{var f;return(f=e.may("vote",a))==null?void 0:f({best:u})}}
            >
              <bdi>${E(c)}</bdi>
            </button>`)}
      </div>
    </fieldset>
  `;return l`
    <p class="roar">
      <${ft} name="bear" /><span role="status"
        >${m("vote.call",{count:r,total:s.length})}</span
      >
    </p>
    ${n.seats.map(i)}
  `}function fp({client:e,table:{board:t,view:n}}){let[o,s]=w(null);k(()=>{let a={type:"look_back",table:n.code,step_count:n.step_count};e.query(a).then(c=>c.type==="past"&&s(c.game))},[]);let{width:r,height:i}=wt(t);return l`<div
    class="board"
    role="img"
    aria-label=${m("seating.outset")}
    style=${{"--shape":r/i}}
  >
    ${o&&l`<${cn} ...${{board:t,game:o}} colours=${n.colours} latest=${[]} />`}
  </div>`}function cu({client:e,state:t,code:n,watching:o}){let{server:s,noTable:r}=t,i=mp(e,n,o);an(m(i&&ln(i).length?"title.ours":"title.table",{code:n})),Zi(i==null?void 0:i.view);let a={client:e,table:i,server:s,watching:o},c=h=>i&&l`<${ql} ...${a} close=${h} />`,u=h=>l`<${we} rules=${i==null?void 0:i.view.options.rules} ...${{menu:c,tools:h}}
      >${i!=null&&i.view.event?l`<${ec} client=${e} table=${i.view} />`:l`<${dp} table=${i} />`}<//
    >`,f=r?At(r):(i==null?void 0:i.view.result)&&m("result.closed"),d=()=>l`
    <main class=${q({anteroom:!0,wide:i&&!f})}>
      ${u()}
      ${i&&!f?l`<${iu} ...${a} />`:l`
              <section class="card">
                <p>${f||m("link.connecting")}</p>
                ${(r==null?void 0:r.code)==="damaged"&&l`<${Qn} code=${n} />`}
                ${f&&l`<a class="button" href="./" onClick=${Y}>${m("ending.lobby")}</a>`}
              </section>
            `}
    </main>
  `;return l`
    ${i!=null&&i.view.game?l`<${Ql} ...${a} top=${u} game=${i.view.game} />`:d()}
    <${Ac} table=${i} />
  `}function mp(e,t,n){var o;return ht(()=>(e.follow(t,n),()=>e.unfollow()),[]),((o=e.state.table)==null?void 0:o.view.code)===t?e.state.table:null}function dp({table:e}){let t=e==null?void 0:e.view.spectators;return l`
    <h1>${m("title")}</h1>
    <span class="code">${e==null?void 0:e.view.code}</span>
    ${!!t&&l`<span class="quiet audience" role="img" aria-label=${m("table.spectators",{count:t})} title=${m("table.spectators",{count:t})}><${W} name="eye" />${t}</span>`}
  `}var yn=()=>import("./club.js?{edition}"),pp=jt(yn,"History"),hp=jt(yn,"Leaderboard"),Ap=jt(yn,"PlayerPage"),$p=jt(yn,"HostPage"),gp=jt(yn,"EventList"),yp=jt(yn,"EventPage"),ps=()=>import("./learn.js?{edition}"),wp=jt(ps,"Rules"),_p=jt(ps,"Tutorial"),bp=jt(ps,"PuzzleList"),xp=jt(ps,"PuzzleScreen"),vp=()=>import("./tv.js?{edition}"),kp=jt(vp,"Television"),Mp=6e3,Sp=["password_needed","wrong_password","too_many_guesses"];function lu({client:e}){let[t,n]=w(e.state);ht(()=>e.subscribe(n),[e]),Oo();let o=Bo();Vi(e,o),k(()=>{if(!t.notice)return;let c=setTimeout(()=>e.dismissNotice(),Mp);return()=>clearTimeout(c)},[t.notice]);let{turnedAway:s,reconnecting:r,notice:i}=t;if(s&&Sp.includes(s.code))return l`<${Tn} /><${fa} ...${{client:e,state:t}} refused=${s} />`;let a=s?At(s):r&&m(t.server?"link.reconnecting":"link.unreachable");return l`
    <${Tn} />
    ${Ep(o,{client:e,state:t})}
    <${Xi} ...${{client:e,state:t}} watching=${o.has("watch")||o.has("tv")} />
    <div class="notices" role="alert">
      ${a&&l`<p class="notice trouble">${a}</p>`}
      ${i&&l`<p class="notice">${typeof i=="string"?m(i):At(i)}</p>`}
    </div>
  `}function Ep(e,t){let[n,o,s]=[zn(e),Gs(e),e.has("watch")];if(e.has("tv"))return l`<${kp} ...${t} pinned=${n} event=${o} />`;if(o&&!n)return l`<${yp} key=${o} ...${t} code=${o} />`;if(e.has("events"))return l`<${gp} ...${t} />`;if(e.has("host"))return l`<${$p} ...${t} />`;if(e.has("history"))return l`<${pp} ...${t} route=${e} />`;if(e.has("ratings"))return l`<${hp} ...${t} />`;let r=Number(e.get("player"));if(Number.isSafeInteger(r)&&r>0)return l`<${Ap} key=${r} ...${{...t,number:r}} />`;if(e.has("puzzles"))return l`<${bp} ...${t} />`;let i=e.get("puzzle");return i!==null?l`<${xp} key=${i} ...${{...t,puzzle:i}} />`:e.has("rules")?l`<${wp} ...${t} />`:e.has("tutorial")?l`<${_p} ...${t} lesson=${e.get("tutorial")} />`:n?l`<${cu} key=${`${n} ${s}`} ...${{...t,code:n,watching:s}} />`:l`<${Za} ...${t} />`}var Ee,wn,Yn,Xn,de,uu,qn,hs=class{constructor(t,n,o){R(this,de);ge(this,"followed",{});R(this,Ee,new Map);R(this,wn);R(this,Yn);R(this,Xn);N(this,wn,t),N(this,Yn,n),N(this,Xn,o)}tokens(t){let[n,o]=[b(this,Yn).call(this),yt(t)[0],L("host")].filter(Boolean);return{token:n,key:o}}want(t){var o;let n=(o=b(this,Ee).get(t))!=null?o:{wanted:0};return b(this,Ee).set(t,n),n.wanted++,this.follow(),()=>{setTimeout(()=>--n.wanted||v(this,de,uu).call(this,t))}}follow(t=!1){for(let[n,o]of b(this,Ee)){let s=this.tokens(n);o.as===JSON.stringify(s)&&!t||(o.as=JSON.stringify(s),b(this,wn).askOnce({type:"follow_event",event:n,...s}).then(r=>{(r==null?void 0:r.type)==="refused"&&v(this,de,qn).call(this,n,{view:void 0,refused:r})}))}}hear(t){var n,o,s;if(t.type==="event_snapshot")v(this,de,qn).call(this,t.event,{view:t.event_view,refused:void 0}),t.event_view||this.follow(!0);else if(t.type==="event_diff"){let r=(n=this.followed[t.event])==null?void 0:n.view;r&&v(this,de,qn).call(this,t.event,{view:Ho(r,t.patch)})}else t.type==="event_role"&&(((s=(o=this.followed[t.event])==null?void 0:o.view)==null?void 0:s.status)!=="finished"&&t.entrant!==void 0&&F("event",t.event),v(this,de,qn).call(this,t.event,{role:t}))}};Ee=new WeakMap,wn=new WeakMap,Yn=new WeakMap,Xn=new WeakMap,de=new WeakSet,uu=function(t){b(this,Ee).delete(t),delete this.followed[t],b(this,wn).askOnce({type:"unfollow_event",event:t})},qn=function(t,n){b(this,Ee).has(t)&&(this.followed[t]={role:{event:t},...this.followed[t],...n},b(this,Xn).call(this))};var Cp=32,Ke,_n,bn,qe,As=class{constructor(t,n){R(this,Ke);R(this,_n,0);R(this,bn,Tt());R(this,qe,[]);var o;this.code=t,N(this,Ke,n),this.token=(o=yt(t)[0])!=null?o:b(this,bn)}async watch(t,n,o){var T,H,U,K,j;o=o.map(S=>S.token?S:{token:`${S}`,number:0});let[s,...r]=o,i=!b(this,Ke)&&(s==null?void 0:s.token)||b(this,bn),a=++Os(this,_n)._,c=[...b(this,qe),b(this,bn)].includes(this.token)?[]:[this.token];N(this,qe,o.map(S=>S.token));let u=async S=>{let z=S.length>0?[...new Set(S)].slice(0,Cp):void 0,V=L("host")||void 0,P=await t.askOnce({type:"watch",table:this.code,token:i,others:z,host:V});if(!(a!==b(this,_n)||!P))return this.token=[i,...z!=null?z:[]][P.type==="watching"?P.chosen:0],P},f=b(this,Ke)?[]:[...c,...yt(this.code)],d=await u(f);if(!d||d.type==="refused")return d;if(b(this,Ke))return;let{earlier:h=[],event:p,seats:A=[]}=(H=(T=n())==null?void 0:T.view)!=null?H:{},$=[...h,...p?[p]:[]].flatMap(yt),g=(K=(U=n())==null?void 0:U.role.seats)!=null?K:[],y=g.filter(S=>r.some(({number:z})=>z===A[S].player)),_=this.token!==i&&g.length>0&&y.length===g.length,M=_?[]:g.length===0&&$.length>0&&[...f,...$];if(M&&!await u(M))return;let x=(j=n())==null?void 0:j.role,I=!!(x!=null&&x.seats.length||x!=null&&x.owner);(I||x!=null&&x.notice)&&this.keep(),_||Le(this.code,I&&!b(this,qe).includes(this.token))}keep(){[...b(this,qe),...yt(this.code)].includes(this.token)||Rt(this.code,this.token)}stop(){Os(this,_n)._++}};Ke=new WeakMap,_n=new WeakMap,bn=new WeakMap,qe=new WeakMap;var Ip=["iPhone","iPad","Android","CrOS","Windows","Macintosh","Linux"],Bp=["Edg","SamsungBrowser","Firefox","FxiOS","CriOS","Chrome","Safari"],Op={CrOS:"Chromebook",Macintosh:"Mac",Edg:"Edge",SamsungBrowser:"Samsung Internet",FxiOS:"Firefox",CriOS:"Chrome"};function fu(e=navigator.userAgent,t=navigator.maxTouchPoints){let n=t>1?e.replace("Macintosh","iPad"):e;return[Ip,Bp].flatMap(s=>{var r;return(r=s.find(i=>n.includes(i)))!=null?r:[]}).map(s=>{var r;return(r=Op[s])!=null?r:s}).join(", ")||void 0}function Vr(e){let t={"Iceflow-Secrets":e.join(" ")||"none"},n=fetch("device/secrets",{headers:t}).then(s=>s.json()),o=new Promise(s=>setTimeout(s,3e3,[]));return Promise.race([n.catch(()=>[]),o])}var Zr=12,pe=()=>{var e,t;return(t=(e=L("players"))==null?void 0:e.split(`
`).filter(Boolean))!=null?t:[]},$s=e=>F("players",[...new Set(e)].slice(0,Zr).join(`
`)),Lp=()=>L("playing","sessionStorage");function mu(e){$s([e,...pe()]),F("playing",e,"sessionStorage")}var he,to,Ye,eo,ys,xn,Q,du,Jr,Vn,pu,hu,ti,Zn,ei,Jn,gs=class{constructor(t,n,o){R(this,Q);ge(this,"state",{players:[],barred:!1,proof:null});R(this,he);R(this,to);R(this,Ye);R(this,eo,pe());R(this,ys,Vr(pe()).then(t=>$s([...pe(),...t])));R(this,xn,new Map);N(this,he,t),N(this,to,n),N(this,Ye,o)}get me(){return this.state.players[0]}async refresh(){var u,f;pe().length===0&&await b(this,ys),await v(this,Q,du).call(this);let[t,n]=[pe(),fu()],s=(await Promise.all(t.map(d=>b(this,he).call(this,{type:"identify",token:d,label:n})))).map(d=>d.type==="you"?d:void 0),r=s.flatMap((d,h)=>d!=null&&d.player?{...d.player,token:t[h]}:[]),i=s.some(d=>d==null?void 0:d.barred);v(this,Q,Jr).call(this,r,i);let a=t.filter((d,h)=>{var p,A;return((p=s[h])==null?void 0:p.player)||((A=s[h])==null?void 0:A.barred)});a.some(d=>!b(this,eo).includes(d))&&Vr(N(this,eo,a));let c=s[t.indexOf((f=(u=this.state.proof)==null?void 0:u.token)!=null?f:"")];c&&v(this,Q,hu).call(this,c)}named(t){var o;let n=(o=b(this,xn).get(t))!=null?o:v(this,Q,pu).call(this,t);return b(this,xn).set(t,n),n.finally(()=>b(this,xn).delete(t))}async prove(t){let{proof:n}=this.state;if(!n)return;let o=await b(this,he).call(this,{type:"sign_in",token:n.token,name:n.name,pin:t});if(o.type==="refused")return o;await this.refresh()}giveUp(){this.state.proof&&!this.state.proof.claim&&v(this,Q,Zn).call(this,this.state.proof.token),v(this,Q,ei).call(this,null)}choose(t){mu(t),v(this,Q,Jr).call(this,this.state.players,this.state.barred)}async leave({token:t},n){let o=await b(this,he).call(this,{type:n,token:t});if(o.type==="refused")return b(this,Ye).call(this,o);v(this,Q,Zn).call(this,t),await this.refresh()}};he=new WeakMap,to=new WeakMap,Ye=new WeakMap,eo=new WeakMap,ys=new WeakMap,xn=new WeakMap,Q=new WeakSet,du=async function(){let t=L("invitation","sessionStorage");if(!t)return;F("invitation","","sessionStorage");let n=v(this,Q,ti).call(this),o=await b(this,he).call(this,{type:"sign_in",token:n,invitation:t});o.type==="refused"?(v(this,Q,Zn).call(this,n),b(this,Ye).call(this,o)):mu(n)},Jr=function(t,n){var i;let s=[...t.filter(({token:a})=>a===Lp()),...t].filter((a,c,u)=>u.findIndex(({number:f})=>f===a.number)===c),[r]=s;(r||n||L("named"))&&Co((i=r==null?void 0:r.name)!=null?i:""),F("named",r?"1":""),r&&F("playing",r.token,"sessionStorage"),v(this,Q,Jn).call(this,{players:s,barred:r?!!r.banned:n})},Vn=function(t){let n=t.trim().toLowerCase(),o=this.state.players.find(s=>s.name.toLowerCase()===n);return o&&{name:o.name,player:o.token}},pu=async function(t){var i;let n=v(this,Q,Vn).call(this,t);if(n)return n;let o=v(this,Q,ti).call(this),s=await b(this,he).call(this,{type:"enrol",token:o,name:t});if(await this.refresh(),s.type==="you"&&s.player)return{name:s.player.name,player:o};let r=s.type==="refused"&&s.code==="name_taken"&&s.args.name;return r&&!v(this,Q,Vn).call(this,r)?(this.giveUp(),new Promise(a=>v(this,Q,Jn).call(this,{proof:{name:r,token:o,settle:a}}))):(v(this,Q,Zn).call(this,o),r?(i=v(this,Q,Vn).call(this,r))!=null?i:null:s.type==="refused"&&s.code==="too_many_players"?{name:t}:(s.type==="refused"&&b(this,Ye).call(this,s),null))},hu=function({player:t,claim:n,denied:o}){var i;let s=this.state.proof;if(t)return v(this,Q,ei).call(this,(i=v(this,Q,Vn).call(this,t.name))!=null?i:null);let r=o?"denied":s.claim?"lapsed":s.outcome;v(this,Q,Jn).call(this,{proof:{...s,claim:n,outcome:n?void 0:r}})},ti=function(){let[t,n]=[Tt(),this.state.players.map(s=>s.token)],o=pe().length<Zr?pe():n.slice(0,Zr-1);return $s([...o,t]),t},Zn=function(t){$s(pe().filter(n=>n!==t))},ei=function(t){var n;(n=this.state.proof)==null||n.settle(t),v(this,Q,Jn).call(this,{proof:null})},Jn=function(t){this.state={...this.state,...t},b(this,to).call(this)};function Au(e){let t=e.length,n=0,o=0;for(;o<t;){let s=e.charCodeAt(o++);if((s&4294967168)===0){n++;continue}else if((s&4294965248)===0)n+=2;else{if(s>=55296&&s<=56319&&o<t){let r=e.charCodeAt(o);(r&64512)===56320&&(++o,s=((s&1023)<<10)+(r&1023)+65536)}(s&4294901760)===0?n+=3:n+=4}}return n}function Tp(e,t,n){let o=e.length,s=n,r=0;for(;r<o;){let i=e.charCodeAt(r++);if((i&4294967168)===0){t[s++]=i;continue}else if((i&4294965248)===0)t[s++]=i>>6&31|192;else{if(i>=55296&&i<=56319&&r<o){let a=e.charCodeAt(r);(a&64512)===56320&&(++r,i=((i&1023)<<10)+(a&1023)+65536)}(i&4294901760)===0?(t[s++]=i>>12&15|224,t[s++]=i>>6&63|128):(t[s++]=i>>18&7|240,t[s++]=i>>12&63|128,t[s++]=i>>6&63|128)}t[s++]=i&63|128}}var Dp=new TextEncoder,zp=50;function Rp(e,t,n){Dp.encodeInto(e,t.subarray(n))}function $u(e,t,n){e.length>zp?Rp(e,t,n):Tp(e,t,n)}var Np=4096;function ni(e,t,n){let o=t,s=o+n,r=[],i="";for(;o<s;){let a=e[o++];if((a&128)===0)r.push(a);else if((a&224)===192){let c=e[o++]&63;r.push((a&31)<<6|c)}else if((a&240)===224){let c=e[o++]&63,u=e[o++]&63;r.push((a&31)<<12|c<<6|u)}else if((a&248)===240){let c=e[o++]&63,u=e[o++]&63,f=e[o++]&63,d=(a&7)<<18|c<<12|u<<6|f;d>65535&&(d-=65536,r.push(d>>>10&1023|55296),d=56320|d&1023),r.push(d)}else r.push(a);r.length>=Np&&(i+=String.fromCharCode(...r),r.length=0)}return r.length>0&&(i+=String.fromCharCode(...r)),i}var Pp=new TextDecoder,Up=200;function Fp(e,t,n){let o=e.subarray(t,t+n);return Pp.decode(o)}function gu(e,t,n){return n>Up?Fp(e,t,n):ni(e,t,n)}var Xe=class{type;data;constructor(t,n){this.type=t,this.data=n}};var Ct=class e extends Error{constructor(t){super(t);let n=Object.create(e.prototype);Object.setPrototypeOf(this,n),Object.defineProperty(this,"name",{configurable:!0,enumerable:!1,value:e.name})}};function yu(e,t,n){let o=n/4294967296,s=n;e.setUint32(t,o),e.setUint32(t+4,s)}function ws(e,t,n){let o=Math.floor(n/4294967296),s=n;e.setUint32(t,o),e.setUint32(t+4,s)}function _s(e,t){let n=e.getInt32(t),o=e.getUint32(t+4);return n*4294967296+o}function wu(e,t){let n=e.getUint32(t),o=e.getUint32(t+4);return n*4294967296+o}var jp=-1,Wp=4294967296-1,Gp=17179869184-1;function Hp({sec:e,nsec:t}){if(e>=0&&t>=0&&e<=Gp)if(t===0&&e<=Wp){let n=new Uint8Array(4);return new DataView(n.buffer).setUint32(0,e),n}else{let n=e/4294967296,o=e&4294967295,s=new Uint8Array(8),r=new DataView(s.buffer);return r.setUint32(0,t<<2|n&3),r.setUint32(4,o),s}else{let n=new Uint8Array(12),o=new DataView(n.buffer);return o.setUint32(0,t),ws(o,4,e),n}}function Qp(e){let t=e.getTime(),n=Math.floor(t/1e3),o=(t-n*1e3)*1e6,s=Math.floor(o/1e9);return{sec:n+s,nsec:o-s*1e9}}function Kp(e){if(e instanceof Date){let t=Qp(e);return Hp(t)}else return null}function qp(e){let t=new DataView(e.buffer,e.byteOffset,e.byteLength);switch(e.byteLength){case 4:return{sec:t.getUint32(0),nsec:0};case 8:{let n=t.getUint32(0),o=t.getUint32(4),s=(n&3)*4294967296+o,r=n>>>2;return{sec:s,nsec:r}}case 12:{let n=_s(t,4),o=t.getUint32(0);return{sec:n,nsec:o}}default:throw new Ct(`Unrecognized data size for timestamp (expected 4, 8, or 12): ${e.length}`)}}function Yp(e){let t=qp(e);return new Date(t.sec*1e3+t.nsec/1e6)}var _u={type:jp,encode:Kp,decode:Yp};var bs=class bs{__brand;builtInEncoders=[];builtInDecoders=[];encoders=[];decoders=[];constructor(){this.register(_u)}register({type:t,encode:n,decode:o}){if(t>=0)this.encoders[t]=n,this.decoders[t]=o;else{let s=-1-t;this.builtInEncoders[s]=n,this.builtInDecoders[s]=o}}tryToEncode(t,n){for(let o=0;o<this.builtInEncoders.length;o++){let s=this.builtInEncoders[o];if(s!=null){let r=s(t,n);if(r!=null){let i=-1-o;return new Xe(i,r)}}}for(let o=0;o<this.encoders.length;o++){let s=this.encoders[o];if(s!=null){let r=s(t,n);if(r!=null){let i=o;return new Xe(i,r)}}}return t instanceof Xe?t:null}decode(t,n,o){let s=n<0?this.builtInDecoders[-1-n]:this.decoders[n];return s?s(t,n,o):new Xe(n,t)}};ge(bs,"defaultCodec",new bs);var vn=bs;function Xp(e){return e instanceof ArrayBuffer||typeof SharedArrayBuffer<"u"&&e instanceof SharedArrayBuffer}function no(e){return e instanceof Uint8Array?e:ArrayBuffer.isView(e)?new Uint8Array(e.buffer,e.byteOffset,e.byteLength):Xp(e)?new Uint8Array(e):Uint8Array.from(e)}var Vp=100,Zp=2048,xs=class e{extensionCodec;context;useBigInt64;maxDepth;initialBufferSize;sortKeys;forceFloat32;ignoreUndefined;forceIntegerToFloat;pos;view;bytes;entered=!1;constructor(t){var n,o,s,r,i,a,c,u;this.extensionCodec=(n=t==null?void 0:t.extensionCodec)!=null?n:vn.defaultCodec,this.context=t==null?void 0:t.context,this.useBigInt64=(o=t==null?void 0:t.useBigInt64)!=null?o:!1,this.maxDepth=(s=t==null?void 0:t.maxDepth)!=null?s:Vp,this.initialBufferSize=(r=t==null?void 0:t.initialBufferSize)!=null?r:Zp,this.sortKeys=(i=t==null?void 0:t.sortKeys)!=null?i:!1,this.forceFloat32=(a=t==null?void 0:t.forceFloat32)!=null?a:!1,this.ignoreUndefined=(c=t==null?void 0:t.ignoreUndefined)!=null?c:!1,this.forceIntegerToFloat=(u=t==null?void 0:t.forceIntegerToFloat)!=null?u:!1,this.pos=0,this.view=new DataView(new ArrayBuffer(this.initialBufferSize)),this.bytes=new Uint8Array(this.view.buffer)}clone(){return new e({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,maxDepth:this.maxDepth,initialBufferSize:this.initialBufferSize,sortKeys:this.sortKeys,forceFloat32:this.forceFloat32,ignoreUndefined:this.ignoreUndefined,forceIntegerToFloat:this.forceIntegerToFloat})}reinitializeState(){this.pos=0}encodeSharedRef(t){if(this.entered)return this.clone().encodeSharedRef(t);try{return this.entered=!0,this.reinitializeState(),this.doEncode(t,1),this.bytes.subarray(0,this.pos)}finally{this.entered=!1}}encode(t){if(this.entered)return this.clone().encode(t);try{return this.entered=!0,this.reinitializeState(),this.doEncode(t,1),this.bytes.slice(0,this.pos)}finally{this.entered=!1}}doEncode(t,n){if(n>this.maxDepth)throw new Error(`Too deep objects in depth ${n}`);t==null?this.encodeNil():typeof t=="boolean"?this.encodeBoolean(t):typeof t=="number"?this.forceIntegerToFloat?this.encodeNumberAsFloat(t):this.encodeNumber(t):typeof t=="string"?this.encodeString(t):this.useBigInt64&&typeof t=="bigint"?this.encodeBigInt64(t):this.encodeObject(t,n)}ensureBufferSizeToWrite(t){let n=this.pos+t;this.view.byteLength<n&&this.resizeBuffer(n*2)}resizeBuffer(t){let n=new ArrayBuffer(t),o=new Uint8Array(n),s=new DataView(n);o.set(this.bytes),this.view=s,this.bytes=o}encodeNil(){this.writeU8(192)}encodeBoolean(t){t===!1?this.writeU8(194):this.writeU8(195)}encodeNumber(t){!this.forceIntegerToFloat&&Number.isSafeInteger(t)?t>=0?t<128?this.writeU8(t):t<256?(this.writeU8(204),this.writeU8(t)):t<65536?(this.writeU8(205),this.writeU16(t)):t<4294967296?(this.writeU8(206),this.writeU32(t)):this.useBigInt64?this.encodeNumberAsFloat(t):(this.writeU8(207),this.writeU64(t)):t>=-32?this.writeU8(224|t+32):t>=-128?(this.writeU8(208),this.writeI8(t)):t>=-32768?(this.writeU8(209),this.writeI16(t)):t>=-2147483648?(this.writeU8(210),this.writeI32(t)):this.useBigInt64?this.encodeNumberAsFloat(t):(this.writeU8(211),this.writeI64(t)):this.encodeNumberAsFloat(t)}encodeNumberAsFloat(t){this.forceFloat32?(this.writeU8(202),this.writeF32(t)):(this.writeU8(203),this.writeF64(t))}encodeBigInt64(t){t>=BigInt(0)?(this.writeU8(207),this.writeBigUint64(t)):(this.writeU8(211),this.writeBigInt64(t))}writeStringHeader(t){if(t<32)this.writeU8(160+t);else if(t<256)this.writeU8(217),this.writeU8(t);else if(t<65536)this.writeU8(218),this.writeU16(t);else if(t<4294967296)this.writeU8(219),this.writeU32(t);else throw new Error(`Too long string: ${t} bytes in UTF-8`)}encodeString(t){let o=Au(t);this.ensureBufferSizeToWrite(5+o),this.writeStringHeader(o),$u(t,this.bytes,this.pos),this.pos+=o}encodeObject(t,n){let o=this.extensionCodec.tryToEncode(t,this.context);if(o!=null)this.encodeExtension(o);else if(Array.isArray(t))this.encodeArray(t,n);else if(ArrayBuffer.isView(t))this.encodeBinary(t);else if(typeof t=="object")this.encodeMap(t,n);else throw new Error(`Unrecognized object: ${Object.prototype.toString.apply(t)}`)}encodeBinary(t){let n=t.byteLength;if(n<256)this.writeU8(196),this.writeU8(n);else if(n<65536)this.writeU8(197),this.writeU16(n);else if(n<4294967296)this.writeU8(198),this.writeU32(n);else throw new Error(`Too large binary: ${n}`);let o=no(t);this.writeU8a(o)}encodeArray(t,n){let o=t.length;if(o<16)this.writeU8(144+o);else if(o<65536)this.writeU8(220),this.writeU16(o);else if(o<4294967296)this.writeU8(221),this.writeU32(o);else throw new Error(`Too large array: ${o}`);for(let s of t)this.doEncode(s,n+1)}countWithoutUndefined(t,n){let o=0;for(let s of n)t[s]!==void 0&&o++;return o}encodeMap(t,n){let o=Object.keys(t);this.sortKeys&&o.sort();let s=this.ignoreUndefined?this.countWithoutUndefined(t,o):o.length;if(s<16)this.writeU8(128+s);else if(s<65536)this.writeU8(222),this.writeU16(s);else if(s<4294967296)this.writeU8(223),this.writeU32(s);else throw new Error(`Too large map object: ${s}`);for(let r of o){let i=t[r];this.ignoreUndefined&&i===void 0||(this.encodeString(r),this.doEncode(i,n+1))}}encodeExtension(t){if(typeof t.data=="function"){let o=t.data(this.pos+6),s=o.length;if(s>=4294967296)throw new Error(`Too large extension object: ${s}`);this.writeU8(201),this.writeU32(s),this.writeI8(t.type),this.writeU8a(o);return}let n=t.data.length;if(n===1)this.writeU8(212);else if(n===2)this.writeU8(213);else if(n===4)this.writeU8(214);else if(n===8)this.writeU8(215);else if(n===16)this.writeU8(216);else if(n<256)this.writeU8(199),this.writeU8(n);else if(n<65536)this.writeU8(200),this.writeU16(n);else if(n<4294967296)this.writeU8(201),this.writeU32(n);else throw new Error(`Too large extension object: ${n}`);this.writeI8(t.type),this.writeU8a(t.data)}writeU8(t){this.ensureBufferSizeToWrite(1),this.view.setUint8(this.pos,t),this.pos++}writeU8a(t){let n=t.length;this.ensureBufferSizeToWrite(n),this.bytes.set(t,this.pos),this.pos+=n}writeI8(t){this.ensureBufferSizeToWrite(1),this.view.setInt8(this.pos,t),this.pos++}writeU16(t){this.ensureBufferSizeToWrite(2),this.view.setUint16(this.pos,t),this.pos+=2}writeI16(t){this.ensureBufferSizeToWrite(2),this.view.setInt16(this.pos,t),this.pos+=2}writeU32(t){this.ensureBufferSizeToWrite(4),this.view.setUint32(this.pos,t),this.pos+=4}writeI32(t){this.ensureBufferSizeToWrite(4),this.view.setInt32(this.pos,t),this.pos+=4}writeF32(t){this.ensureBufferSizeToWrite(4),this.view.setFloat32(this.pos,t),this.pos+=4}writeF64(t){this.ensureBufferSizeToWrite(8),this.view.setFloat64(this.pos,t),this.pos+=8}writeU64(t){this.ensureBufferSizeToWrite(8),yu(this.view,this.pos,t),this.pos+=8}writeI64(t){this.ensureBufferSizeToWrite(8),ws(this.view,this.pos,t),this.pos+=8}writeBigUint64(t){this.ensureBufferSizeToWrite(8),this.view.setBigUint64(this.pos,t),this.pos+=8}writeBigInt64(t){this.ensureBufferSizeToWrite(8),this.view.setBigInt64(this.pos,t),this.pos+=8}};function oi(e,t){return new xs(t).encodeSharedRef(e)}function vs(e){return`${e<0?"-":""}0x${Math.abs(e).toString(16).padStart(2,"0")}`}var Jp=16,th=16,ks=class{hit=0;miss=0;caches;maxKeyLength;maxLengthPerKey;constructor(t=Jp,n=th){this.maxKeyLength=t,this.maxLengthPerKey=n,this.caches=[];for(let o=0;o<this.maxKeyLength;o++)this.caches.push([])}canBeCached(t){return t>0&&t<=this.maxKeyLength}find(t,n,o){let s=this.caches[o-1];t:for(let r of s){let i=r.bytes;for(let a=0;a<o;a++)if(i[a]!==t[n+a])continue t;return r.str}return null}store(t,n){let o=this.caches[t.length-1],s={bytes:t,str:n};o.length>=this.maxLengthPerKey?o[Math.random()*o.length|0]=s:o.push(s)}decode(t,n,o){let s=this.find(t,n,o);if(s!=null)return this.hit++,s;this.miss++;let r=ni(t,n,o),i=Uint8Array.prototype.slice.call(t,n,n+o);return this.store(i,r),r}};var si="array",ro="map_key",xu="map_value",eh=e=>{if(typeof e=="string"||typeof e=="number")return e;throw new Ct("The type of key must be string or number but "+typeof e)},ri=class{stack=[];stackHeadPosition=-1;get length(){return this.stackHeadPosition+1}top(){return this.stack[this.stackHeadPosition]}pushArrayState(t){let n=this.getUninitializedStateFromPool();n.type=si,n.position=0,n.size=t,n.array=new Array(t)}pushMapState(t){let n=this.getUninitializedStateFromPool();n.type=ro,n.readCount=0,n.size=t,n.map={}}getUninitializedStateFromPool(){if(this.stackHeadPosition++,this.stackHeadPosition===this.stack.length){let t={type:void 0,size:0,array:void 0,position:0,readCount:0,map:void 0,key:null};this.stack.push(t)}return this.stack[this.stackHeadPosition]}release(t){if(this.stack[this.stackHeadPosition]!==t)throw new Error("Invalid stack state. Released state is not on top of the stack.");if(t.type===si){let o=t;o.size=0,o.array=void 0,o.position=0,o.type=void 0}if(t.type===ro||t.type===xu){let o=t;o.size=0,o.map=void 0,o.readCount=0,o.type=void 0}this.stackHeadPosition--}reset(){this.stack.length=0,this.stackHeadPosition=-1}},so=-1,ii=new DataView(new ArrayBuffer(0)),nh=new Uint8Array(ii.buffer);try{ii.getInt8(0)}catch(e){if(!(e instanceof RangeError))throw new Error("This module is not supported in the current JavaScript engine because DataView does not throw RangeError on out-of-bounds access")}var bu=new RangeError("Insufficient data"),oh=new ks,Ms=class e{extensionCodec;context;useBigInt64;rawStrings;maxStrLength;maxBinLength;maxArrayLength;maxMapLength;maxExtLength;keyDecoder;mapKeyConverter;totalPos=0;pos=0;view=ii;bytes=nh;headByte=so;stack=new ri;entered=!1;constructor(t){var n,o,s,r,i,a,c,u,f;this.extensionCodec=(n=t==null?void 0:t.extensionCodec)!=null?n:vn.defaultCodec,this.context=t==null?void 0:t.context,this.useBigInt64=(o=t==null?void 0:t.useBigInt64)!=null?o:!1,this.rawStrings=(s=t==null?void 0:t.rawStrings)!=null?s:!1,this.maxStrLength=(r=t==null?void 0:t.maxStrLength)!=null?r:4294967295,this.maxBinLength=(i=t==null?void 0:t.maxBinLength)!=null?i:4294967295,this.maxArrayLength=(a=t==null?void 0:t.maxArrayLength)!=null?a:4294967295,this.maxMapLength=(c=t==null?void 0:t.maxMapLength)!=null?c:4294967295,this.maxExtLength=(u=t==null?void 0:t.maxExtLength)!=null?u:4294967295,this.keyDecoder=(t==null?void 0:t.keyDecoder)!==void 0?t.keyDecoder:oh,this.mapKeyConverter=(f=t==null?void 0:t.mapKeyConverter)!=null?f:eh}clone(){return new e({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,rawStrings:this.rawStrings,maxStrLength:this.maxStrLength,maxBinLength:this.maxBinLength,maxArrayLength:this.maxArrayLength,maxMapLength:this.maxMapLength,maxExtLength:this.maxExtLength,keyDecoder:this.keyDecoder})}reinitializeState(){this.totalPos=0,this.headByte=so,this.stack.reset()}setBuffer(t){let n=no(t);this.bytes=n,this.view=new DataView(n.buffer,n.byteOffset,n.byteLength),this.pos=0}appendBuffer(t){if(this.headByte===so&&!this.hasRemaining(1))this.setBuffer(t);else{let n=this.bytes.subarray(this.pos),o=no(t),s=new Uint8Array(n.length+o.length);s.set(n),s.set(o,n.length),this.setBuffer(s)}}hasRemaining(t){return this.view.byteLength-this.pos>=t}createExtraByteError(t){let{view:n,pos:o}=this;return new RangeError(`Extra ${n.byteLength-o} of ${n.byteLength} byte(s) found at buffer[${t}]`)}decode(t){if(this.entered)return this.clone().decode(t);try{this.entered=!0,this.reinitializeState(),this.setBuffer(t);let n=this.doDecodeSync();if(this.hasRemaining(1))throw this.createExtraByteError(this.pos);return n}finally{this.entered=!1}}*decodeMulti(t){if(this.entered){yield*this.clone().decodeMulti(t);return}try{for(this.entered=!0,this.reinitializeState(),this.setBuffer(t);this.hasRemaining(1);)yield this.doDecodeSync()}finally{this.entered=!1}}async decodeAsync(t){if(this.entered)return this.clone().decodeAsync(t);try{this.entered=!0;let n=!1,o;for await(let a of t){if(n)throw this.entered=!1,this.createExtraByteError(this.totalPos);this.appendBuffer(a);try{o=this.doDecodeSync(),n=!0}catch(c){if(!(c instanceof RangeError))throw c}this.totalPos+=this.pos}if(n){if(this.hasRemaining(1))throw this.createExtraByteError(this.totalPos);return o}let{headByte:s,pos:r,totalPos:i}=this;throw new RangeError(`Insufficient data in parsing ${vs(s)} at ${i} (${r} in the current buffer)`)}finally{this.entered=!1}}decodeArrayStream(t){return this.decodeMultiAsync(t,!0)}decodeStream(t){return this.decodeMultiAsync(t,!1)}async*decodeMultiAsync(t,n){if(this.entered){yield*this.clone().decodeMultiAsync(t,n);return}try{this.entered=!0;let o=n,s=-1;for await(let r of t){if(n&&s===0)throw this.createExtraByteError(this.totalPos);this.appendBuffer(r),o&&(s=this.readArraySize(),o=!1,this.complete());try{for(;yield this.doDecodeSync(),--s!==0;);}catch(i){if(!(i instanceof RangeError))throw i}this.totalPos+=this.pos}}finally{this.entered=!1}}doDecodeSync(){t:for(;;){let t=this.readHeadByte(),n;if(t>=224)n=t-256;else if(t<192)if(t<128)n=t;else if(t<144){let s=t-128;if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t<160){let s=t-144;if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else{let s=t-160;n=this.decodeString(s,0)}else if(t===192)n=null;else if(t===194)n=!1;else if(t===195)n=!0;else if(t===202)n=this.readF32();else if(t===203)n=this.readF64();else if(t===204)n=this.readU8();else if(t===205)n=this.readU16();else if(t===206)n=this.readU32();else if(t===207)this.useBigInt64?n=this.readU64AsBigInt():n=this.readU64();else if(t===208)n=this.readI8();else if(t===209)n=this.readI16();else if(t===210)n=this.readI32();else if(t===211)this.useBigInt64?n=this.readI64AsBigInt():n=this.readI64();else if(t===217){let s=this.lookU8();n=this.decodeString(s,1)}else if(t===218){let s=this.lookU16();n=this.decodeString(s,2)}else if(t===219){let s=this.lookU32();n=this.decodeString(s,4)}else if(t===220){let s=this.readU16();if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else if(t===221){let s=this.readU32();if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else if(t===222){let s=this.readU16();if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t===223){let s=this.readU32();if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t===196){let s=this.lookU8();n=this.decodeBinary(s,1)}else if(t===197){let s=this.lookU16();n=this.decodeBinary(s,2)}else if(t===198){let s=this.lookU32();n=this.decodeBinary(s,4)}else if(t===212)n=this.decodeExtension(1,0);else if(t===213)n=this.decodeExtension(2,0);else if(t===214)n=this.decodeExtension(4,0);else if(t===215)n=this.decodeExtension(8,0);else if(t===216)n=this.decodeExtension(16,0);else if(t===199){let s=this.lookU8();n=this.decodeExtension(s,1)}else if(t===200){let s=this.lookU16();n=this.decodeExtension(s,2)}else if(t===201){let s=this.lookU32();n=this.decodeExtension(s,4)}else throw new Ct(`Unrecognized type byte: ${vs(t)}`);this.complete();let o=this.stack;for(;o.length>0;){let s=o.top();if(s.type===si)if(s.array[s.position]=n,s.position++,s.position===s.size)n=s.array,o.release(s);else continue t;else if(s.type===ro){if(n==="__proto__")throw new Ct("The key __proto__ is not allowed");s.key=this.mapKeyConverter(n),s.type=xu;continue t}else if(s.map[s.key]=n,s.readCount++,s.readCount===s.size)n=s.map,o.release(s);else{s.key=null,s.type=ro;continue t}}return n}}readHeadByte(){return this.headByte===so&&(this.headByte=this.readU8()),this.headByte}complete(){this.headByte=so}readArraySize(){let t=this.readHeadByte();switch(t){case 220:return this.readU16();case 221:return this.readU32();default:{if(t<160)return t-144;throw new Ct(`Unrecognized array type byte: ${vs(t)}`)}}}pushMapState(t){if(t>this.maxMapLength)throw new Ct(`Max length exceeded: map length (${t}) > maxMapLengthLength (${this.maxMapLength})`);this.stack.pushMapState(t)}pushArrayState(t){if(t>this.maxArrayLength)throw new Ct(`Max length exceeded: array length (${t}) > maxArrayLength (${this.maxArrayLength})`);this.stack.pushArrayState(t)}decodeString(t,n){return!this.rawStrings||this.stateIsMapKey()?this.decodeUtf8String(t,n):this.decodeBinary(t,n)}decodeUtf8String(t,n){var r;if(t>this.maxStrLength)throw new Ct(`Max length exceeded: UTF-8 byte length (${t}) > maxStrLength (${this.maxStrLength})`);if(this.bytes.byteLength<this.pos+n+t)throw bu;let o=this.pos+n,s;return this.stateIsMapKey()&&((r=this.keyDecoder)!=null&&r.canBeCached(t))?s=this.keyDecoder.decode(this.bytes,o,t):s=gu(this.bytes,o,t),this.pos+=n+t,s}stateIsMapKey(){return this.stack.length>0?this.stack.top().type===ro:!1}decodeBinary(t,n){if(t>this.maxBinLength)throw new Ct(`Max length exceeded: bin length (${t}) > maxBinLength (${this.maxBinLength})`);if(!this.hasRemaining(t+n))throw bu;let o=this.pos+n,s=this.bytes.subarray(o,o+t);return this.pos+=n+t,s}decodeExtension(t,n){if(t>this.maxExtLength)throw new Ct(`Max length exceeded: ext length (${t}) > maxExtLength (${this.maxExtLength})`);let o=this.view.getInt8(this.pos+n),s=this.decodeBinary(t,n+1);return this.extensionCodec.decode(s,o,this.context)}lookU8(){return this.view.getUint8(this.pos)}lookU16(){return this.view.getUint16(this.pos)}lookU32(){return this.view.getUint32(this.pos)}readU8(){let t=this.view.getUint8(this.pos);return this.pos++,t}readI8(){let t=this.view.getInt8(this.pos);return this.pos++,t}readU16(){let t=this.view.getUint16(this.pos);return this.pos+=2,t}readI16(){let t=this.view.getInt16(this.pos);return this.pos+=2,t}readU32(){let t=this.view.getUint32(this.pos);return this.pos+=4,t}readI32(){let t=this.view.getInt32(this.pos);return this.pos+=4,t}readU64(){let t=wu(this.view,this.pos);return this.pos+=8,t}readI64(){let t=_s(this.view,this.pos);return this.pos+=8,t}readU64AsBigInt(){let t=this.view.getBigUint64(this.pos);return this.pos+=8,t}readI64AsBigInt(){let t=this.view.getBigInt64(this.pos);return this.pos+=8,t}readF32(){let t=this.view.getFloat32(this.pos);return this.pos+=4,t}readF64(){let t=this.view.getFloat64(this.pos);return this.pos+=8,t}};function ai(e,t){return new Ms(t).decode(e)}var ku,Mu;(Mu=(ku=TextEncoder.prototype).encodeInto)!=null||(ku.encodeInto=function(e,t){let n=new TextEncoder().encode(e);return t.set(n),{read:e.length,written:n.length}});var sh=1,vu=3e3,io=1e4,rh=1500,ih=4e4,Ss=100,ah=2e3,ao,co,lo,zt,Ae,Ze,$e,Je,tn,Mn,uo,se,rt,ci,li,Su,Ve,kn,Es=class{constructor(t,n,o){R(this,rt);R(this,ao);R(this,co);R(this,lo);R(this,zt);R(this,Ae,!1);R(this,Ze,!1);R(this,$e,Ss);R(this,Je,io);R(this,tn,0);R(this,Mn,0);R(this,uo);R(this,se,new Map);N(this,ao,t),N(this,co,n),N(this,lo,o),v(this,rt,ci).call(this);let s=setInterval(()=>b(this,Ae)&&v(this,rt,Ve).call(this,{type:"ping"}),vu),r=()=>{document.hidden||Date.now()-b(this,tn)<2*vu||(N(this,$e,Ss),b(this,Ae)?v(this,rt,li).call(this,rh):b(this,tn)&&this.restart())};document.addEventListener("visibilitychange",r),document.addEventListener("resume",r),addEventListener("online",r),N(this,uo,()=>{clearInterval(s),document.removeEventListener("visibilitychange",r),document.removeEventListener("resume",r),removeEventListener("online",r)})}close(){b(this,uo).call(this),this.restart(),clearTimeout(b(this,Mn))}ask(t){let n={...t,id:Tt()};return b(this,Ae)&&v(this,rt,Ve).call(this,n),new Promise(o=>b(this,se).set(n.id,{message:n,settle:o}))}askOnce(t){let n={...t,id:Tt()};return new Promise(o=>{if(!b(this,Ae))return o(void 0);b(this,se).set(n.id,{message:n,settle:o,lapse:()=>o(void 0)}),v(this,rt,Ve).call(this,n)})}retry(){N(this,$e,Ss),N(this,Ze,!0),this.restart()}restart(){for(let[t,{lapse:n}]of b(this,se))n&&b(this,se).delete(t),n==null||n();b(this,zt)&&(b(this,zt).onopen=b(this,zt).onmessage=b(this,zt).onclose=null,b(this,zt).close()),N(this,zt,void 0),N(this,Ae,!1),b(this,lo).call(this,!b(this,Ze)),v(this,rt,kn).call(this,b(this,$e)*(.5+Math.random()/2),()=>v(this,rt,ci).call(this)),N(this,$e,Math.min(b(this,$e)*2,ah))}};ao=new WeakMap,co=new WeakMap,lo=new WeakMap,zt=new WeakMap,Ae=new WeakMap,Ze=new WeakMap,$e=new WeakMap,Je=new WeakMap,tn=new WeakMap,Mn=new WeakMap,uo=new WeakMap,se=new WeakMap,rt=new WeakSet,ci=function(){var o;N(this,Ze,!1);try{N(this,zt,(o=ch())!=null?o:new WebSocket(b(this,ao)))}catch(s){return console.warn(s),v(this,rt,kn).call(this,0,()=>this.restart())}let t=b(this,zt);t.binaryType="arraybuffer";let n=()=>v(this,rt,Ve).call(this,{type:"hello",protocol:sh,password:L("password")});t.readyState===WebSocket.OPEN?n():t.onopen=n,t.onmessage=({data:s})=>v(this,rt,Su).call(this,ai(s)),t.onclose=()=>this.restart(),v(this,rt,kn).call(this,b(this,Je),()=>{b(this,tn)||N(this,Je,Math.min(b(this,Je)*2,ih)),this.restart()})},li=function(t){v(this,rt,Ve).call(this,{type:"ping"}),v(this,rt,kn).call(this,t,()=>this.restart())},Su=function(t){var o;N(this,tn,Date.now()),N(this,Ze,!0),N(this,Je,io),v(this,rt,kn).call(this,io,()=>document.hidden?v(this,rt,li).call(this,io):this.restart());let n=t.type==="welcome"?[...b(this,se).values()]:[];t.type==="welcome"&&(N(this,Ae,!0),N(this,$e,Ss)),b(this,co).call(this,t);for(let{message:s}of n)v(this,rt,Ve).call(this,s);"id"in t&&t.id&&((o=b(this,se).get(t.id))==null||o.settle(t),b(this,se).delete(t.id))},Ve=function(t){var n;((n=b(this,zt))==null?void 0:n.readyState)===WebSocket.OPEN&&b(this,zt).send(oi(t,{ignoreUndefined:!0}))},kn=function(t,n){clearTimeout(b(this,Mn)),N(this,Mn,setTimeout(n,t))};function ch(){let e=window,t=e.early;if(e.early=void 0,t&&t.readyState<=WebSocket.OPEN&&performance.now()<io/2)return t;t==null||t.close()}var lh=250,Eu=15*1024,uh={ask:{type:"join"},withdraw:{type:"admit",agree:!1}},Vt,Sn,re,En,nn,mo,Cn,po,ho,C,ui,en,fi,fo,Cu,Iu,Bu,mi,et,Cs=class{constructor(t){R(this,C);ge(this,"state",{server:null,reconnecting:!1,unreachable:!1,turnedAway:null,password:null,lobbyEdition:0,claimsEdition:0,table:null,noTable:null,pending:!1,notice:null});R(this,Vt);R(this,Sn,new Set);R(this,re,null);R(this,En,new Map);R(this,nn,Promise.resolve());R(this,mo,Promise.resolve());R(this,Cn,!1);R(this,po,0);R(this,ho,0);N(this,Vt,new Es(t,n=>v(this,C,Iu).call(this,n),n=>v(this,C,et).call(this,{reconnecting:!0,unreachable:n}))),this.url=t,this.identity=new gs(n=>this.query(n),()=>(this.events.follow(),v(this,C,et).call(this,{lobbyEdition:this.state.lobbyEdition+1})),n=>v(this,C,et).call(this,{notice:n})),this.events=new hs(b(this,Vt),()=>{var n;return(n=this.identity.me)==null?void 0:n.token},()=>v(this,C,et).call(this,{}))}subscribe(t){return b(this,Sn).add(t),t(this.state),()=>b(this,Sn).delete(t)}get connected(){return!!this.state.server&&!this.state.reconnecting}now(){return(this.connected?Date.now():b(this,ho))+b(this,po)}query(t){return b(this,Vt).ask(t)}async tables(t){let n="codes"in t?"find_tables":"list_tables",o=await v(this,C,en).call(this,{type:n,...t});return o.type==="tables"?o:{tables:[],more:!1}}async importRecord(t){for(let n=0;n<t.size;n+=Eu){let o=new Uint8Array(await t.slice(n,n+Eu).arrayBuffer()),s=await this.query({type:"upload",offset:n,content:o});if(s.type==="refused")return s}return v(this,C,ui).call(this,{type:"import",size:t.size})}async make(t,...n){let o=await v(this,C,ui).call(this,t,n);return typeof o=="string"?o:(v(this,C,et).call(this,{notice:o}),null)}follow(t,n){N(this,re,new As(t,n)),v(this,C,fo).call(this)}unfollow(){var t;(t=b(this,re))==null||t.stop(),N(this,re,null),v(this,C,et).call(this,{table:null,noTable:null}),b(this,Vt).askOnce({type:"unwatch"})}async sitting(t,n){await b(this,nn);let[{me:o},s]=[this.identity,t.trim()];if(!s)return o?{name:o.name,player:o.token}:{name:n};let r=await this.identity.named(s);return o||await v(this,C,fo).call(this),r}playAs(t){return this.identity.choose(t),v(this,C,fo).call(this)}asHost(t){var n;return v(this,C,en).call(this,{...t,token:(n=L("host"))!=null?n:""})}tell(t){return v(this,C,en).call(this,t)}get token(){var t;return(t=b(this,re))==null?void 0:t.token}may(t,n){let o=this.state.table&&Go(this.state.table,t,n);if(!o)return;let s=o.as_host&&{token:L("host")};return r=>this.act({type:t,seat:n,...uh[t],...r,...s})}async act(t){let n=b(this,re);return n?(await b(this,mo),n.keep(),(await v(this,C,en).call(this,{token:n.token,...t,table:n.code})).type==="accepted"):!1}async decide({revision:t},n){this.state.pending||(v(this,C,et).call(this,{pending:!0,notice:null}),await this.act({type:n?"play":"undo",revision:t,step:n}),v(this,C,et).call(this,{pending:!1}))}tryPassword(t){F("password",t),v(this,C,et).call(this,{password:"checking"}),b(this,Vt).retry()}dismissNotice(){v(this,C,et).call(this,{notice:null})}};Vt=new WeakMap,Sn=new WeakMap,re=new WeakMap,En=new WeakMap,nn=new WeakMap,mo=new WeakMap,Cn=new WeakMap,po=new WeakMap,ho=new WeakMap,C=new WeakSet,ui=async function(t,n=[]){var a;let o=(a=this.identity.me)==null?void 0:a.token,s=o!=null?o:Tt(),r=await this.query({...t,token:s});if(r.type==="refused")return r;let i=r.table;o||Rt(i,s),(!o||t.type==="import")&&Le(i,!0);for(let c of n)await v(this,C,en).call(this,{type:"add_bot",table:i,token:s,level:c});return i},en=async function(t){let n=JSON.stringify(t),o="token"in t&&b(this,En).get(n)||b(this,Vt).ask(t);b(this,En).set(n,o);let s=await o;return b(this,En).delete(n),s.type==="refused"&&v(this,C,et).call(this,{notice:s}),s},fi=function(){N(this,nn,this.identity.refresh()),b(this,nn).then(()=>this.events.follow(!0)),v(this,C,fo).call(this)},fo=function(){return N(this,mo,v(this,C,Cu).call(this))},Cu=async function(){var o;await b(this,nn);let{players:t}=this.identity.state,n=await((o=b(this,re))==null?void 0:o.watch(b(this,Vt),()=>this.state.table,t));n&&v(this,C,et).call(this,{table:null,noTable:n})},Iu=function(t){var s;let{table:n,lobbyEdition:o}=this.state;if(N(this,ho,Date.now()),"time"in t&&N(this,po,t.time-Date.now()),this.events.hear(t),t.type==="welcome"){let r={reconnecting:!1,unreachable:!1,turnedAway:null,password:null},i=(n==null?void 0:n.view.clocks)&&{...n.view.clocks,running:void 0},a=n&&{...n,view:{...n.view,clocks:i}};v(this,C,et).call(this,{...r,server:t,table:a,lobbyEdition:o+1}),v(this,C,fi).call(this)}else if(t.type==="you_changed")v(this,C,fi).call(this);else if(t.type==="server_changed"){let{server:r}=this.state;v(this,C,et).call(this,{server:r&&{...r,name:t.name,offers:t.offers}})}else if(t.type==="address_changed"){let{server:r}=this.state;v(this,C,et).call(this,{server:r&&{...r,url:t.url,named_url:t.named_url}})}else if(t.type==="claims_changed")v(this,C,et).call(this,{claimsEdition:this.state.claimsEdition+1});else if(t.type==="lobby_changed")setTimeout(()=>v(this,C,et).call(this,{lobbyEdition:this.state.lobbyEdition+1}),lh);else if(t.type==="refused"&&!t.id)t.code==="no_such_table"?v(this,C,et).call(this,{table:null,noTable:t}):this.connected?v(this,C,et).call(this,{notice:t}):v(this,C,Bu).call(this,t);else if(t.type==="snapshot"&&t.view.code===((s=b(this,re))==null?void 0:s.code))v(this,C,et).call(this,{table:hr(t,n),noTable:null}),v(this,C,mi).call(this);else if(n){let r=this.identity.state.players.every(({token:a})=>a!==this.token);t.type==="role"&&t.seats.length>0&&r&&Le(n.view.code,!0),t.type==="role"&&L("host")&&!t.host&&(F("host",""),v(this,C,et).call(this,{notice:"link.old_host"}));let i=lc(n,t);i?i!==n&&v(this,C,et).call(this,{table:i}):b(this,Vt).restart(),i&&i.view.chat_edition!==n.view.chat_edition&&v(this,C,mi).call(this)}},Bu=function(t){let{turnedAway:n,password:o}=this.state;t.code==="wrong_password"&&F("password","");let s=t.code==="password_needed"&&n&&o!=="checking",r={turnedAway:t,password:o&&"checked"};v(this,C,et).call(this,{unreachable:!1,...s?{}:r})},mi=async function(){if(!b(this,Cn)){N(this,Cn,!0);for(let t;(t=this.state.table&&fh(this.state.table))&&(await v(this,C,en).call(this,t)).type!=="refused";);N(this,Cn,!1)}},et=function(t){this.state={...this.state,...t};for(let n of b(this,Sn))n(this.state)};function fh(e){let{code:t,step_count:n,chat_count:o=0}=e.view;return e.steps.length<n?{type:"list_steps",table:t,after:e.steps.length}:Un(e)<o?{type:"list_chat",table:t,after:Un(e)}:null}function Ou(e){e.subscribe(t=>{var o;let n=(o=t.server)==null?void 0:o.edition;!n||n===Ks||n===L("edition","sessionStorage")||!e.connected||mh(t)||(F("edition",n,"sessionStorage"),location.reload())})}function mh({table:e,pending:t}){var i;let n=e!=null&&e.view.result||e==null?void 0:e.view.game,o=n?[(i=n.decision)==null?void 0:i.seat,...n.setup?[]:[n.turn]]:[],s=document.activeElement,r=s instanceof HTMLInputElement&&s.type==="text"&&s.value;return t||r||(e==null?void 0:e.role.seats.some(a=>o.includes(a)))}var Ao=document.getElementById("app");if(Ao!=null&&Ao.firstChild)location.reload();else if(Ao){Hs(),addEventListener("hashchange",()=>Hs()&&location.reload());let e=new Cs(new URL("ws",location.href).href.replace(/^http/,"ws"));Tl(),Ou(e),aa().then(()=>On(l`<${lu} client=${e} />`,Ao))}export{w as a,k as b,ht as c,O as d,l as e,q as f,ft as g,nt as h,Lt as i,yt as j,Rt as k,Tt as l,L as m,F as n,m as o,vh as p,D as q,At as r,E as s,mt as t,ae as u,ce as v,Bh as w,W as x,dt as y,at as z,te as A,Nt as B,le as C,Io as D,Pt as E,Ut as F,Ft as G,ot as H,Qt as I,ee as J,uA as K,Y as L,Kt as M,an as N,Qs as O,hA as P,ct as Q,we as R,G as S,wt as T,cn as U,_a as V,F$ as W,Ro as X,sr as Y,Of as Z,Oa as _,ng as $,La as aa,og as ba,Re as ca,fr as da,mr as ea,d0 as fa,p0 as ga,h0 as ha,jo as ia,A0 as ja,x0 as ka,v0 as la,tc as ma,hr as na,D0 as oa,lc as pa,ln as qa,fn as ra,yc as sa,Nc as ta,pw as ua,hw as va,Aw as wa,$w as xa,Rm as ya,gw as za,qc as Aa,Yt as Ba,Et as Ca,Yc as Da,Xc as Ea,dl as Fa,st as Ga,Dt as Ha,jr as Ia,xd as Ja,Fl as Ka,Wl as La,Ql as Ma,Cv as Na,w2 as Oa,mp as Pa,dp as Qa,Es as Ra};
